@import org.novaris.api.claim.Claim
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param Claim page
@template.layout(request = request, title = page.claimNumber().toString(), content = @`
  <div class="heading"><h1>${page.claimNumber().toString()} @template.claims.badges(page)</h1></div>
  <article>
    <h2>As you reported it</h2>
    <dl class="properties">
      @template.part.property("Policy", page.policyNumber())
      @template.claims.properties(page)
      @for(var loss : page.losses())
        @template.part.property(loss.coverage().value(), Formats.formatMoney(loss.amount(), page.currency()))
      @endfor
    </dl>
    <p class="pre-wrap">${page.description()}</p>
  </article>
`)
