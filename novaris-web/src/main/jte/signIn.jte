@import org.novaris.web.console.SignInController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.security.OpenIdSignInServlet
@param ConsoleRequest request
@param SignInController.SignInPage page
@template.layout(request = request, title = "Sign in", content = @`
  <article class="narrow">
    <h1>Sign in</h1>
    @if(page.providerName() != null)
      <p><a role="button" href="${Urls.buildUrl(OpenIdSignInServlet.PATH, "next", page.next())}">Sign in with ${page.providerName()}</a></p>
    @endif
    <form method="post" action="/sign-in">
      <input type="hidden" name="next" value="${page.next()}">
      <label><span>Account</span>
        <input name="account" value="${page.account()}" autocomplete="username" autocapitalize="none" required
               autofocus="${page.account().isEmpty()}">
      </label>
      <label><span>Password</span>
        <input name="password" type="password" autocomplete="current-password" required autofocus="${!page.account().isEmpty()}">
      </label>
      @if(page.errorMessage() != null)
        <div class="alert" role="alert"><p>${page.errorMessage()}</p></div>
      @endif
      <button>Sign in</button>
    </form>
  </article>
`)
