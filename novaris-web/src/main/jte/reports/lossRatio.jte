@import java.util.List
@import org.novaris.api.report.LossRatioRow
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.reports.ReportCharts
@param String currency
@param List<LossRatioRow> rows
<h3>${currency}</h3>
@if(rows.stream().anyMatch(row -> row.lossRatio() != null))
  @template.part.bars("Loss ratio by year in " + currency, ReportCharts.createLossRatioBars(rows), 100)
@else
  <p class="muted">There is no earned premium to set the claims against.</p>
@endif
<details open="${rows.size() <= 12}">
  <summary>The figures</summary>
  <div class="scroll"><table>
    <thead><tr>
      <th>Year</th><th class="numeric">Policies</th><th class="numeric">Written premium</th><th class="numeric">Earned premium</th><th class="numeric">Claims</th>
      <th class="numeric">Paid</th><th class="numeric">Incurred</th><th class="numeric">Loss ratio</th>
    </tr></thead>
    <tbody>
      @for(var row : rows)
        <tr>
          <td class="nowrap">${row.year()}</td>
          <td class="numeric">${Formats.formatNumber(row.policies())}</td>
          <td class="numeric">${Formats.formatAmount(row.premium())}</td>
          <td class="numeric">${Formats.formatAmount(row.earnedPremium())}</td>
          <td class="numeric">${Formats.formatNumber(row.claims())}</td>
          <td class="numeric">${Formats.formatAmount(row.paid())}</td>
          <td class="numeric">${Formats.formatAmount(row.incurred())}</td>
          <td class="numeric"><b>${ReportCharts.formatLossRatio(row)}</b></td>
        </tr>
      @endfor
    </tbody>
  </table></div>
</details>
