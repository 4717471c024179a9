@import org.novaris.api.Problem
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param Problem page
@template.layout(request = request, title = page.title(), content = @`
  <article class="narrow" data-problem-type="${page.type().getUri()}">
    <h1>${page.title()}</h1>
    <p>${page.detail()}</p>
    <a href="/">Go to the home page</a>
  </article>
`)
