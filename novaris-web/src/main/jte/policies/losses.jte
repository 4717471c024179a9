@import org.novaris.api.Page
@import org.novaris.api.PolicyNumber
@import org.novaris.claims.search.PolicyLossService
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param PolicyNumber number
@param Page<PolicyLossService.Item> losses
<article>
  <div class="heading">
    <h2>${losses.next() == null ? "Claims" : "The newest " + losses.items().size() + " claims"}</h2>
    @if(request.isClaimsStaff() && !losses.items().isEmpty())<a href="${Urls.buildUrl("/claims", "policyNumber", number)}">All in the list</a>@endif
  </div>
  <div class="scroll"><table>
    <thead><tr><th>Claim</th><th>Loss date</th><th class="desktop-only">Outcome</th><th class="numeric">Payable</th></tr></thead>
    <tbody>
      @for(var loss : losses.items())
        <tr>
          <td class="nowrap">@template.policies.claimLink(request, loss.claimNumber())</td>
          <td class="nowrap">${Formats.formatDate(loss.lossDate())}</td>
          <td class="desktop-only">@template.part.badge(loss.outcome())</td>
          <td class="numeric">${Formats.formatMoney(loss.payable(), loss.currency())}</td>
        </tr>
      @endfor
      <tr class="empty"><td colspan="4">No loss has been reported on this policy.</td></tr>
    </tbody>
  </table></div>
</article>
