@import org.novaris.api.claim.Assessment
@import org.novaris.api.claim.Claim
@import org.novaris.api.claim.ClaimFilter
@import org.novaris.api.claim.Flag
@import org.novaris.web.console.page.Urls
@param ClaimFilter filter
@param boolean isStaff
<form method="get" action="/claims" class="filters">
  <div class="search">
    <input type="search" name="q" value="${filter.q()}" aria-label="Search claims"
           placeholder="Claim number, reference, policy, cause or description">
    <button class="subdued">Search</button>
  </div>
  <details open="${!Urls.buildClaimListUrl(filter).equals(Urls.buildUrl("/claims", "q", filter.q()))}">
    <summary>Filters</summary>
    <div class="fields">
      @template.form.select("status", "Status", Claim.Status.values(), filter.status(), "Any")
      @if(isStaff)
        @template.form.select("outcome", "Outcome", Assessment.Outcome.values(), filter.outcome(), "Any")
        @template.form.select("flag", "Flag", Flag.values(), filter.flag(), "Any")
        @template.form.field("assignee", "Assignee", filter.assignee())
      @endif
      @template.form.field("policyNumber", "Policy number", filter.policyNumber())
      @template.form.field("lossFrom", "Loss from", filter.lossFrom(), "date")
      @template.form.field("lossTo", "Loss to", filter.lossTo(), "date")
    </div>
    <div class="buttons">
      @if(isStaff)
        @template.form.checkbox("overdue", "Overdue", Boolean.TRUE.equals(filter.overdue()))
        @template.form.checkbox("pendingApproval", "Awaiting approval", Boolean.TRUE.equals(filter.pendingApproval()))
      @endif
      <button class="subdued small">Apply</button>
      <a href="/claims">Clear</a>
    </div>
  </details>
</form>
