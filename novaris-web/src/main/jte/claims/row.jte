@import java.util.Objects
@import org.novaris.api.claim.Claim
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param Claim claim
!{var number = claim.claimNumber().toString();}
<tr>
  @if(claim.assessment() != null)
    <td class="checkbox"><input type="checkbox" name="claims" value="${number}" aria-label="Tick ${number}">
      <input type="hidden" name="version-${number}" value="${claim.version()}"></td>
  @endif
  <td><a class="nowrap" href="${Urls.buildClaimUrl(claim.claimNumber())}">${number}</a><small class="truncated">${claim.reference()}</small></td>
  <td class="desktop-only"><span class="truncated">${claim.policyNumber().value()}</span></td>
  <td><span class="nowrap">${Formats.formatDate(claim.lossDate())}</span>
    <small class="truncated">${claim.description() == null ? Objects.toString(claim.cause(), "") : claim.description()}</small></td>
  <td>@template.claims.badges(claim)</td>
  @if(claim.assessment() != null)
    <td class="desktop-only"><span class="truncated">${Formats.formatText(claim.assignee())}</span></td>
    <td class="numeric desktop-only">${Formats.formatMoney(claim.assessment().payable(), claim.currency())}</td>
    <td class="numeric desktop-only">${Formats.formatAmount(claim.totals().paid())}</td>
  @endif
</tr>
