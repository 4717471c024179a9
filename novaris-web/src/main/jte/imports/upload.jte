@import org.novaris.api.importing.ImportKind
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param ImportKind[] page
@template.layout(request = request, title = "Imports", content = @`
  <div class="heading"><div>
    <h1>Import a file</h1>
    <p>Policies first, then claims, then transactions. An import sends no e-mail, and running it again adds only what is new.</p>
  </div></div>
  @template.form.post(action = "/imports", isMultipart = true, content = @`
    <article hx-post="/imports/columns" hx-trigger="change" hx-encoding="multipart/form-data" hx-target="#columns" hx-sync="this:replace">
      <h2>1. Choose the file</h2>
      <div class="fields">
        @template.form.select("kind", "It holds", page)
        @template.form.field(name = "file", label = "CSV or Excel file", type = "file", required = true)
        @template.form.field(name = "encoding", label = "Encoding", placeholder = "UTF-8")
        @template.form.field(name = "sheet", label = "Sheet", placeholder = "found by its headers")
      </div>
    </article>
    <div id="columns"></div>
    <div class="result" data-review></div>
  `)
`)
