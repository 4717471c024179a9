@import org.novaris.api.claim.Claim
@import org.novaris.api.claim.Closure
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@param ConsoleRequest request
@param Claim claim
!{var claimUrl = Urls.buildClaimUrl(claim.claimNumber());}
@template.form.dialog(buttonLabel = "Assign", title = "Assign the claim", submitLabel = "Assign", action = claimUrl + "/assignment", content = @`
  @template.form.field(name = "assignee", label = "Assignee", value = request.getAccount(), placeholder = "nobody")
`)
@if(claim.status() == Claim.Status.OPEN)
  @template.form.dialog(buttonLabel = "Amend", title = "Amend the claim", submitLabel = "Amend", action = claimUrl + "/amendments", content = @`
    <div class="fields">
      @template.form.field("policyNumber", "Policy number", claim.policyNumber())
      @template.form.field("lossDate", "Loss date", claim.lossDate(), "date")
    </div>
    @if(claim.currency() != null)@template.form.currency(claim.currency())@endif
    @template.claims.losses(claim.losses())
    @template.form.textarea("reason", "Reason", true)
  `)
  @template.form.dialog(buttonLabel = "Close", title = "Close the claim", submitLabel = "Close the claim", action = claimUrl + "/closure", hasReview = true, content = @`
    <p class="muted">Closing releases the reserves, and tells the customer.</p>
    @template.form.select("closure", "Closed as", Closure.values())
    @template.form.textarea("reason", "Reason")
  `)
@else
  @template.form.dialog(buttonLabel = "Reopen", title = "Reopen the claim", submitLabel = "Reopen", action = claimUrl + "/reopening", content = @`
    @template.form.textarea("reason", "Reason", true)
  `)
@endif
