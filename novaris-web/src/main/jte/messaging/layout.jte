@import gg.jte.Content
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param String title
@param Content content
@template.layout(request = request, title = title, content = @`
  <div class="heading"><h1>Messaging</h1></div>
  <nav class="tabs" aria-label="Messaging">
    @template.part.tab("/messaging", title.equals("Wiring"), "Wiring")
    @template.part.tab("/messaging/dead-letters", title.equals("Dead letters"), "Dead letters")
    @template.part.tab("/messaging/mail", title.equals("Mail"), "Mail")
  </nav>
  ${content}
`)
