@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.policies.ChangeKind
@import org.novaris.web.console.policies.PolicyChangeController
@param ConsoleRequest request
@param PolicyChangeController.ChangePage page
!{var policy = page.policy();}
!{var title = Formats.formatLabel(page.kind()) + " " + policy.policyNumber();}
@template.layout(request = request, title = title, content = @`
  <article class="form-card">
    <h1>${title}</h1>
    <p class="muted">${policy.holder().name()} · ${Formats.formatDate(policy.effectiveDate())} to ${Formats.formatDate(policy.expirationDate())}
      @if(policy.termPremium() != null)· term premium ${Formats.formatMoney(policy.termPremium(), policy.currency())}@endif</p>
    @template.form.post(action = page.kind().getPath(), content = @`
      <input type="hidden" name="number" value="${policy.policyNumber().value()}">
      @template.form.currency(policy.currency())
      <div class="fields">
        @if(page.kind() == ChangeKind.RENEW)
          @template.form.field("premium", "Premium", policy.premium(), "amount")
          @template.form.field("expirationDate", "Expiration date, if the term is to be of another length", null, "date")
        @else
          @template.form.field(name = "effectiveDate", label = "Effective date", value = policy.asOf(), type = "date", required = true)
          @template.form.field("reason", "Reason")
        @endif
        @if(page.kind() == ChangeKind.REINSTATE && !page.overlappingTerms().isEmpty())
          <label><span>Term</span>
            <select name="termVersion">
              <option value="">The one changed last</option>
              @for(var termChange : page.overlappingTerms())
                <option value="${termChange.version()}">${Formats.formatDate(termChange.effectiveDate())} to ${Formats.formatDate(termChange.term().expirationDate())}, version ${termChange.version()}</option>
              @endfor
            </select>
          </label>
        @endif
      </div>
      @if(page.kind() == ChangeKind.CANCEL)
        @template.form.checkbox("keepLaterTerms", "Keep later terms, such as renewals, in force")
      @endif
      @if(page.kind() == ChangeKind.ENDORSE)
        <p class="muted">Fill in only what changes. The values of ${Formats.formatDate(policy.asOf())} are in grey.</p>
        <div class="fields">
          @template.form.field(name = "holder.name", label = "Holder", placeholder = policy.holder().name())
          @template.form.field(name = "holder.email", label = "E-mail address", placeholder = policy.holder().email())
          @template.form.field(name = "fullTermPremiumChange", label = "Full-term premium change", type = "signedAmount", placeholder = "such as 365 or -120")
        </div>
        <div class="fields">
          @template.form.checkbox("holder.clear[email]", "No e-mail address")
          @template.form.checkbox("clear[premium]", "No premium")
        </div>
        <fieldset class="rows aligned">
          <legend>Coverages</legend>
          @for(int i = 0; i <= policy.coverages().size(); i++)
            @template.policies.coverage(i, i < policy.coverages().size() ? policy.coverages().get(i) : null)
          @endfor
          <button type="button" class="subdued small" data-add-row>Add a coverage</button>
        </fieldset>
      @endif
      <div class="buttons">
        <button name="step" value="review">Review</button>
        <a role="button" class="subdued" href="${Urls.buildPolicyUrl(policy.policyNumber())}">Back</a>
      </div>
      <div class="result" data-review></div>
    `)
  </article>
`)
