@import org.novaris.web.console.mail.PolicyMailController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param PolicyMailController.PolicyMailPage page
@template.layout(request = request, title = "Documents and e-mail of " + page.number(), content = @`
  <div class="heading"><h1>${page.number().value()}</h1></div>
  @template.policies.tabs(page.number(), true)
  <article>
    <div class="scroll"><table>
      <thead><tr><th>Event</th><th>Document</th><th class="main">E-mail</th></tr></thead>
      <tbody>
        @for(var row : page.rows().items())
          <tr>
            <td>${Formats.formatLabel(row.type())}<small>${request.formatTime(row.time())}</small></td>
            <td>@if(row.document() == null)–@else<a href="/api/documents/${row.document().id()}">PDF</a>@endif</td>
            <td>@if(row.mail() == null)<span class="muted">Not written yet</span>@else@template.mail.message(request, row.mail())@endif</td>
          </tr>
        @endfor
        @template.part.lastRow(page.rows(), Urls.buildUrl("/policies/mail", "number", page.number()),
            "Nothing has gone to this customer. An import makes no documents and sends no e-mail.", "Newer")
      </tbody>
    </table></div>
  </article>
`)
