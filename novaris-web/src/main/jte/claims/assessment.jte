@import org.novaris.api.claim.Assessment
@import org.novaris.web.console.page.Formats
@param Assessment assessment
<p>${assessment.reason()}</p>
@if(!assessment.lines().isEmpty())
  <div class="scroll"><table class="lines">
    <thead><tr>
      <th>Coverage</th><th class="numeric">Claimed</th><th class="numeric desktop-only">Deductible</th><th class="numeric desktop-only">Limit</th><th class="numeric">Payable</th>
    </tr></thead>
    @for(var line : assessment.lines())
      <tbody>
        <tr>
          <td>${line.coverage().value()}</td>
          <td class="numeric">${Formats.formatAmount(line.claimed())}</td>
          <td class="numeric desktop-only">${Formats.formatAmount(line.deductible())}</td>
          <td class="numeric desktop-only">${Formats.formatAmount(line.limit())}</td>
          <td class="numeric"><b>${Formats.formatAmount(line.payable())}</b></td>
        </tr>
        <tr><td colspan="5" class="muted">${line.reason()}</td></tr>
      </tbody>
    @endfor
  </table></div>
@endif
