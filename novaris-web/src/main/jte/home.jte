@import org.novaris.common.account.Role
@import org.novaris.web.console.home.HomeController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param HomeController.HomePage page
@template.layout(request = request, title = "Home", content = @`
  <div class="heading">
    <div><h1>${page.isEmpty() ? "Welcome to Novaris" : page.tiles().isEmpty() ? "Today" : "Needs attention"}</h1><p>${Formats.formatDate(request.getToday())}</p></div>
    <div class="buttons">
      @if(request.isClaimsStaff())<a role="button" href="/claims/new">Report a loss</a>@endif
      @if(request.hasRole(Role.UNDERWRITER))<a role="button" class="subdued" href="/policies/issue">Issue a policy</a>@endif
    </div>
  </div>
  @if(!page.errors().isEmpty())
    <div class="alert">
      @for(var error : page.errors())<p>${error} <a href="/messaging">See messaging</a></p>@endfor
    </div>
  @endif
  @if(page.isEmpty())
    <article>
      <h2>There are no policies yet. To begin:</h2>
      <ol class="steps">
        <li><b>Try it out.</b> <code>bin/novaris demo</code> loads a small made-up book.</li>
        <li><b>Bring your own book.</b>
          @if(request.hasRole(Role.SUPERVISOR))<a href="/imports">Import</a>@else A supervisor imports@endif
          policies, then claims, then their payments, from CSV or Excel files.</li>
        <li><b>Or start afresh.</b>
          @if(request.hasRole(Role.UNDERWRITER))<a href="/policies/issue">Issue a policy</a>,@else An underwriter issues a policy,@endif
          and losses can be reported on it.</li>
        <li><b>Let your colleagues in.</b> <code>bin/novaris user add NAME --role adjuster</code></li>
      </ol>
    </article>
  @endif
  <div class="tiles">
    @for(var tile : page.tiles())
      <a class="tile ${tile.getCssClass()}" href="${tile.url()}"><b>${tile.count()}</b> ${tile.label()}</a>
    @endfor
  </div>
  @if(!page.isEmpty())
    <article>
      <div class="heading"><h2>Intake</h2><p>${Formats.formatCount(page.countRegisteredClaims(), "claim")} registered in ${page.dailyClaims().size()} days</p></div>
      @template.part.bars("Claims registered each day", page.dailyClaims())
    </article>
  @endif
  @if(!page.newestPolicies().isEmpty())
    <article>
      <div class="heading"><h2>Newest policies</h2><a href="/policies">All policies</a></div>
      @template.policies.table(page.newestPolicies())
    </article>
  @endif
`)
