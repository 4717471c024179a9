@import org.novaris.intake.SubmissionResult
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param SubmissionResult page
@template.layout(request = request, title = "The loss is reported", content = @`
  <article class="narrow" hx-get="${request.getUrl()}" hx-trigger="every 2s" hx-swap="none">
    <h1>The loss is reported</h1>
    <p>It is stored and will not be lost. This page opens the claim once it has its number.</p>
    <progress aria-label="Waiting for intake"></progress>
  </article>
`)
