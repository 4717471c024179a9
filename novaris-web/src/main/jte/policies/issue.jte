@import org.novaris.api.policy.DeductibleBasis
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param String page
@template.layout(request = request, title = "Issue a policy", content = @`
  <article class="form-card">
    <h1>Issue a policy</h1>
    @template.form.post(action = "/policies/issue", content = @`
      @template.form.currency()
      <div class="fields">
        @template.form.field(name = "holder.name", label = "Holder", required = true)
        @template.form.field("holder.email", "E-mail address")
      </div>
      <div class="fields">
        @template.form.field(name = "policyNumber", label = "Policy number", value = page, placeholder = "the next free one")
        @template.form.field(name = "product", label = "Product", required = true)
        @template.form.field(name = "currency", label = "Currency", placeholder = "such as EUR", required = true)
        @template.form.field(name = "premium", label = "Premium", type = "amount")
      </div>
      <div class="fields">
        @template.form.field(name = "effectiveDate", label = "Effective date", value = request.getToday(), type = "date", required = true)
        @template.form.field(name = "expirationDate", label = "Expiration date", value = request.getToday().plusYears(1), type = "date", required = true)
        @template.form.select("deductibleBasis", "Deductible", DeductibleBasis.values())
      </div>
      <fieldset class="rows">
        <legend>Coverages</legend>
        @template.policies.coverage(0)
        <button type="button" class="subdued small" data-add-row>Add a coverage</button>
      </fieldset>
      <div class="buttons"><button name="step" value="review">Review</button></div>
      <div class="result" data-review></div>
    `)
  </article>
`)
