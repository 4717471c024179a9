@import java.math.BigDecimal
@import java.util.List
@import org.novaris.api.report.TriangleRow
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.reports.ReportCharts
@param String currency
@param List<TriangleRow> rows
!{int yearCount = rows.stream().mapToInt(row -> row.values().size()).max().orElse(0);}
!{double maxValue = rows.stream().flatMap(row -> row.values().stream()).mapToDouble(BigDecimal::doubleValue).max().orElse(0);}
<h3>${currency}</h3>
@if(maxValue == 0)
  <p class="muted">Nothing has been booked.</p>
@else
  <div class="scroll" tabindex="0"><table class="triangle">
    <thead><tr><th>Year</th>@for(int year = 1; year <= yearCount; year++)<th class="numeric">${12 * year}</th>@endfor</tr></thead>
    <tbody>
      @for(var row : rows)
        <tr>
          <th scope="row">${row.origin()}</th>
          @for(var value : row.values())<td class="numeric shade-${ReportCharts.calculateShade(value, maxValue)}">${Formats.formatAmount(value)}</td>@endfor
        </tr>
      @endfor
    </tbody>
  </table></div>
@endif
