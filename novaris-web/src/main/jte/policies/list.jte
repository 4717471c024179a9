@import org.novaris.common.account.Role
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.policies.PolicyController
@param ConsoleRequest request
@param PolicyController.PolicyListPage page
!{var emptyMessage = page.query() == null ? "There are no policies yet." : "No policy matches.";}
@template.layout(request = request, title = "Policies", content = @`
  <div class="heading">
    <h1>Policies</h1>
    @if(request.hasRole(Role.UNDERWRITER))<a role="button" href="/policies/issue">Issue a policy</a>@endif
  </div>
  @if(page.hasCollisions())
    <div class="notice"><p>Some policy numbers differ only in spelling. <a href="/policies/collisions">Review them</a>.</p></div>
  @endif
  <form method="get" action="/policies" class="filters search">
    <input type="search" name="q" value="${page.query()}" aria-label="Search policies" placeholder="Policy number, holder or e-mail address">
    <button class="subdued">Search</button>
  </form>
  <article>
    @template.policies.table(page.policies().items(), @`
      @template.part.lastRow(page.policies(), Urls.buildUrl("/policies", "q", page.query()), emptyMessage)
    `)
  </article>
`)
