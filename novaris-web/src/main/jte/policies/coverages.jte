@import org.novaris.api.policy.Policy
@import org.novaris.web.console.page.Formats
@param Policy policy
<div class="scroll"><table>
  <thead><tr><th>Coverage</th><th class="numeric">Limit</th><th class="numeric">Deductible</th><th class="numeric">Aggregate</th></tr></thead>
  <tbody>
    @for(var coverage : policy.coverages())
      <tr>
        <td>${coverage.code().value()}</td>
        <td class="numeric">${Formats.formatAmount(coverage.limit())}</td>
        <td class="numeric">${Formats.formatAmount(coverage.deductible())}</td>
        <td class="numeric">${Formats.formatAmount(coverage.aggregateLimit())}</td>
      </tr>
    @endfor
  </tbody>
</table></div>
