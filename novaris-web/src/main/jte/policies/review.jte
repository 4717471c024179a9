@import java.math.BigDecimal
@import org.novaris.api.policy.Policy
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.policies.PolicyChangeController
@param ConsoleRequest request
@param PolicyChangeController.Review page
!{var result = page.result();}
!{var policy = result.policy();}
!{var claims = result.affectedClaims();}
!{var payableChange = claims.stream().map(claim -> claim.payableAfter().subtract(claim.payableBefore())).reduce(BigDecimal::add).orElse(null);}
<section class="review" tabindex="-1">
  <h2>Before you confirm</h2>
  <input type="hidden" name="reviewed" value="${page.fingerprint()}">
  @if(page.isRepeated())
    <div class="alert" role="alert"><p>Nothing was saved, because the policy or its claims changed after your review. This is what Confirm does now.</p></div>
  @endif
  <div class="tiles">
    <div class="tile"><b>${Formats.formatSignedAmount(result.premiumChange())}</b> Premium change, ${policy.currency().toString()}</div>
    <div class="tile"><b>${Formats.formatAmount(policy.termPremium())}</b> Term premium</div>
    <div class="tile ${claims.isEmpty() ? "" : "warning"}"><b>${Formats.formatSignedAmount(payableChange)}</b> Payable on ${Formats.formatCount(claims.size(), "claim")}</div>
  </div>
  @if(result.repeat())<div class="notice"><p>This term is already there, so nothing would change.</p></div>@endif
  @for(var notice : result.notices())<div class="notice"><p>${notice}</p></div>@endfor
  <p>From ${Formats.formatDate(policy.asOf())}, in the term that expires on ${Formats.formatDate(policy.expirationDate())}:
    @template.part.badge(policy.status())</p>
  <p>Holder: ${policy.holder().name()}, ${policy.holder().email() == null ? "no e-mail address" : policy.holder().email()}</p>
  @if(policy.status() != Policy.Status.CANCELLED)@template.policies.coverages(policy)@endif
  @if(!claims.isEmpty())
    <div class="scroll"><table>
      <thead><tr>
        <th>Affected claim</th><th class="desktop-only">Loss date</th><th class="numeric">Payable now</th><th class="numeric">Afterwards</th><th class="numeric">Difference</th>
      </tr></thead>
      <tbody>
        @for(var claim : claims)
          <tr>
            <td class="nowrap">@template.policies.claimLink(request, claim.claimNumber())</td>
            <td class="nowrap desktop-only">${Formats.formatDate(claim.lossDate())}</td>
            <td class="numeric">${Formats.formatAmount(claim.payableBefore())}</td>
            <td class="numeric">${Formats.formatAmount(claim.payableAfter())}</td>
            <td class="numeric"><b>${Formats.formatSignedAmount(claim.payableAfter().subtract(claim.payableBefore()))}</b></td>
          </tr>
        @endfor
      </tbody>
    </table></div>
  @endif
  <div class="buttons"><button name="step" value="confirm">Confirm</button></div>
</section>
