@import java.util.List
@import org.novaris.common.account.Role
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.policies.ChangeKind
@import org.novaris.web.console.policies.PolicyController
@param ConsoleRequest request
@param PolicyController.PolicyPage page
!{var policy = page.policy();}
!{var number = policy.policyNumber();}
@template.layout(request = request, title = number.value(), content = @`
  <div class="heading">
    <h1>${number.value()} @template.part.badge(policy.status())</h1>
    <div class="buttons">
      @if(request.hasRole(Role.UNDERWRITER))
        @for(var kind : List.of(ChangeKind.ENDORSE, ChangeKind.CANCEL, ChangeKind.REINSTATE, ChangeKind.RENEW))
          <a role="button" class="${kind == ChangeKind.ENDORSE ? null : "subdued"}"
             href="${Urls.buildUrl(kind.getPath(), "number", number, "asOf", policy.asOf())}">${Formats.formatLabel(kind)}</a>
        @endfor
      @endif
      @if(request.isClaimsStaff())
        <a role="button" class="subdued" href="${Urls.buildUrl("/claims/new", "policyNumber", number)}">Report a loss</a>
      @endif
    </div>
  </div>
  @template.policies.tabs(number, false)
  <article>
    <div class="heading"><h2>Cover over time</h2><p>Limit / deductible in ${policy.currency().toString()}</p></div>
    @template.policies.chart(request, page)
  </article>
  <div class="columns">
    <div>
      <article>
        <div class="heading">
          <h2>On ${Formats.formatDate(policy.asOf())}</h2>
          <form method="get" action="/policies/view" class="search">
            <input type="hidden" name="number" value="${number.value()}">
            <input type="date" name="asOf" value="${policy.asOf().toString()}" aria-label="Another day">
            <button class="subdued small">Show</button>
          </form>
        </div>
        <dl class="properties">
          @template.part.property("Holder", policy.holder().name())
          @template.part.property("E-mail", policy.holder().email())
          @template.part.property("Product", policy.product())
          @template.part.property("Term starts", Formats.formatDate(policy.effectiveDate()))
          @template.part.property("Expires", Formats.formatDate(policy.expirationDate()))
          @template.part.property("Term premium", Formats.formatMoney(policy.termPremium(), policy.currency()))
          @template.part.property("Deductible", Formats.formatLabel(policy.deductibleBasis()))
        </dl>
        @template.policies.coverages(policy)
      </article>
      @template.policies.losses(request, number, page.losses())
    </div>
    @template.policies.history(request, page.history())
  </div>
`)
