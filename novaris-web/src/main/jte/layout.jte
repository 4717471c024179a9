@import gg.jte.Content
@import org.novaris.common.account.Role
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@param ConsoleRequest request
@param String title
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="htmx-config" content='{"includeIndicatorStyles":false,"allowEval":false,"allowScriptTags":false,"historyEnabled":false}'>
  <title>${title} · Novaris</title>
  <link rel="icon" href="${Urls.buildAssetUrl("icon.svg")}">
  <link rel="stylesheet" href="/webjars/picocss__pico/2.1.1/css/pico.min.css">
  <link rel="stylesheet" href="${Urls.buildAssetUrl("console.css")}">
  <script src="/webjars/htmx.org/2.0.11/dist/htmx.min.js" defer></script>
  <script src="${Urls.buildAssetUrl("console.js")}" defer></script>
</head>
<body>
<a class="skip-link" href="#main">Skip to the content</a>
<header class="navbar">
  <a class="brand" href="/"><img src="${Urls.buildAssetUrl("icon.svg")}" alt="" width="22" height="22">Novaris</a>
  @if(request.isSignedIn())
    <nav aria-label="Main">
      @if(request.isClaimsStaff() || request.hasRole(Role.PARTNER))
        @template.part.navLink(request, "/claims", "Claims")
      @endif
      @if(request.isClaimsStaff() || request.hasRole(Role.UNDERWRITER))
        @template.part.navLink(request, "/policies", "Policies")
      @endif
      @if(request.hasRole(Role.SUPERVISOR))
        @template.part.navLink(request, "/imports", "Imports")
        @template.part.navLink(request, "/reports", "Reports")
      @endif
      @if(request.hasRole(Role.OPERATOR))
        @template.part.navLink(request, "/messaging", "Messaging")
      @endif
    </nav>
    <form method="post" action="/sign-out">
      <span class="muted">${request.getAccount()}</span>
      <button class="subdued small">Sign out</button>
    </form>
  @endif
</header>
<main id="main">
  ${content}
</main>
!{var flashMessage = request.takeFlashMessage();}
<p id="flash-message" role="status">${flashMessage}</p>
<p id="offline" role="alert" hidden>The server does not answer. Nothing that you typed is lost: try again.</p>
</body>
</html>
