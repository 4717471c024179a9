@import gg.jte.Content
@import java.util.List
@import org.novaris.api.policy.Policy
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param List<Policy> policies
@param Content lastRow = null
<div class="scroll"><table>
  <thead><tr>
    <th>Policy</th><th>Holder</th><th class="desktop-only">Product</th><th class="desktop-only">Term</th><th>Status</th><th class="numeric desktop-only">Term premium</th>
  </tr></thead>
  <tbody>
    @for(var policy : policies)
      <tr>
        <td><a class="truncated" href="${Urls.buildPolicyUrl(policy.policyNumber())}">${policy.policyNumber().value()}</a></td>
        <td>${policy.holder().name()}</td>
        <td class="desktop-only">${policy.product().value()}</td>
        <td class="desktop-only nowrap">${Formats.formatDate(policy.effectiveDate())} – ${Formats.formatDate(policy.expirationDate())}</td>
        <td>@template.part.badge(policy.status())</td>
        <td class="numeric desktop-only">${Formats.formatMoney(policy.termPremium(), policy.currency())}</td>
      </tr>
    @endfor
    ${lastRow}
  </tbody>
</table></div>
