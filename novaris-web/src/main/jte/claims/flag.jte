@import org.novaris.api.claim.Claim
@import org.novaris.api.claim.Flag
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param Claim claim
@param Flag flag
<div class="notice">
  <p>
    @if(flag == Flag.POSSIBLE_DUPLICATE)
      <a href="${Urls.buildUrl("/claims", "policyNumber", claim.policyNumber(), "lossFrom", claim.lossDate(), "lossTo", claim.lossDate())}">Another claim</a>
      has the same policy and loss date.
    @elseif(flag == Flag.COVER_CHANGED)
      A change to the policy has changed the assessment. The timeline has the earlier one.
    @elseif(flag == Flag.PAID_OVER_AGGREGATE)
      The <a href="${Urls.buildUrl("/claims", "policyNumber", claim.policyNumber())}">claims of this policy</a>
      have been paid more in one term than an aggregate limit. The timeline has the amounts.
    @elseif(flag == Flag.RECOVERED_OVER_PAID)
      More has been recovered than paid.
    @elseif(flag == Flag.NOTICE_BEFORE_LOSS)
      The notice date is before the loss date.
    @else
      More has been paid than is now payable.
    @endif
  </p>
  @template.form.dialog(buttonLabel = "Clear the flag", buttonClass = "subdued small", title = Formats.formatLabel(flag), submitLabel = "Clear the flag",
      action = Urls.buildClaimUrl(claim.claimNumber()) + "/flags/" + flag, content = @`
    @template.form.textarea("reason", "Reason", true)
  `)
</div>
