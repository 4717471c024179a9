@import java.util.List
@import java.util.Objects
@import org.novaris.api.report.LossRatioRow
@import org.novaris.api.report.TriangleRow
@import org.novaris.api.report.YearBasis
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.reports.ReportCharts
@import org.novaris.web.console.reports.ReportController
@param ConsoleRequest request
@param ReportController.ReportPage page
@template.layout(request = request, title = "Reports", content = @`
  <div class="heading">
    <div><h1>Reports</h1><p>As known on ${request.formatTime(page.cutoff().knownAt())}</p></div>
    <form method="get" action="/reports" class="bulk">
      <input type="hidden" name="measure" value="${page.measure()}">
      <input type="hidden" name="basis" value="${page.basis()}">
      @template.form.field("asOf", "Leave out what came after", page.cutoff().asOf(), "date")
      @template.form.field(name = "knownAt", label = "Known at", value = page.requestedCutoff().knownAt(), placeholder = "2026-01-05T09:00:00Z")
      <button class="subdued">Show</button>
    </form>
  </div>
  <article>
    <div class="heading"><h2>Summary</h2><a href="${page.buildDownloadUrl("summary")}">Download CSV</a></div>
    <div class="scroll"><table>
      <thead><tr>
        <th>Currency</th><th class="numeric">Claims</th><th class="numeric">Claimed</th><th class="numeric">Payable</th><th class="numeric">Paid</th><th class="numeric">Outstanding</th>
      </tr></thead>
      <tbody>
        @for(var row : page.reports().summary())
          <tr>
            <td class="nowrap">${Objects.toString(row.currency(), "Unknown")}</td>
            <td class="numeric">${Formats.formatNumber(row.claims())}</td>
            @for(var sum : List.of(row.claimed(), row.payable(), row.paid(), row.outstanding()))<td class="numeric">${Formats.formatAmount(sum)}</td>@endfor
          </tr>
        @endfor
        <tr class="empty"><td colspan="6">There are no claims to report on.</td></tr>
      </tbody>
    </table></div>
  </article>
  <article>
    <div class="heading">
      <h2>Loss ratio</h2>
      <nav class="chips" aria-label="Basis">
        @for(var basis : YearBasis.values())
          @template.part.tab(url = page.buildTabUrl(page.measure(), basis), isCurrent = basis == page.basis(), name = Formats.formatLabel(basis) + " year")
        @endfor
      </nav>
      <a href="${Urls.buildUrl(page.buildDownloadUrl("loss-ratio"), "basis", page.basis())}">Download CSV</a>
    </div>
    <p class="muted">
      Incurred over the premium earned up to ${Formats.formatDate(page.reports().earningDate())}.
      @if(page.basis() == YearBasis.ACCIDENT)
        A claim counts in the year of its loss, and each day's premium in the year of that day.
      @else
        A term's claims and premium count in the year in which it began.
      @endif
      The dashed line is 100%.
    </p>
    @for(var group : ReportCharts.groupByCurrency(page.reports().lossRatio(), LossRatioRow::currency).entrySet())
      @template.reports.lossRatio(group.getKey(), group.getValue())
    @endfor
  </article>
  <article>
    <div class="heading">
      <h2>Development triangle</h2>
      <nav class="chips" aria-label="Measure">
        @for(var measure : TriangleRow.Measure.values())
          @template.part.tab(url = page.buildTabUrl(measure, page.basis()), isCurrent = measure == page.measure(), name = Formats.formatLabel(measure))
        @endfor
      </nav>
      <a href="${Urls.buildUrl(page.buildDownloadUrl("triangle"), "measure", page.measure(), "basis", page.basis())}">Download CSV</a>
    </div>
    <p class="muted">Cumulative, by the year ${page.basis() == YearBasis.ACCIDENT ? "of the loss" : "in which the term began"} and the months since that year began.</p>
    @for(var group : ReportCharts.groupByCurrency(page.reports().triangle(), TriangleRow::currency).entrySet())
      @template.reports.triangle(group.getKey(), group.getValue())
    @endfor
  </article>
  <article>
    <h2>Bordereau</h2>
    <p class="muted">A row for each claim: paid, outstanding and recovered, each brought forward, moved and carried forward.</p>
    <form method="get" action="/api/reports/bordereau" class="bulk">
      <input type="hidden" name="format" value="csv">
      <input type="hidden" name="knownAt" value="${page.cutoff().knownAt().toString()}">
      @if(page.cutoff().asOf() != null)<input type="hidden" name="asOf" value="${page.cutoff().asOf().toString()}">@endif
      <label><span>Month</span>
        <input type="month" name="month" value="${page.getBordereauMonth().toString()}" pattern="\d{4}-\d{2}" required>
      </label>
      <button class="subdued">Download CSV</button>
    </form>
  </article>
`)
