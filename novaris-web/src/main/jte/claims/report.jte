@import java.util.List
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param String page
@template.layout(request = request, title = "Report a loss", content = @`
  <article class="form-card">
    <h1>Report a loss</h1>
    <p class="muted">A policy number and a date are enough. The rest can follow.</p>
    @template.form.post(action = "/claims", content = @`
      <div class="fields">
        @template.form.field(name = "policyNumber", label = "Policy number", value = page, required = true)
        @template.form.field(name = "lossDate", label = "Loss date", type = "date", required = true)
        @template.form.field("noticeDate", "Notice date", request.getToday(), "date")
      </div>
      <div class="fields">
        @template.form.field("cause", "Cause")
        @template.form.field("reference", "Your reference")
        @template.form.field(name = "currency", label = "Currency", placeholder = "the policy's")
      </div>
      @template.form.textarea("description", "What happened")
      @template.form.currency()
      @template.claims.losses(List.of())
      <div class="result"></div>
      <div class="buttons"><button>Report the loss</button></div>
    `)
  </article>
`)
