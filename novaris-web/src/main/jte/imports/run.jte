@import org.novaris.api.importing.ImportResult
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ImportResult page
@template.layout(request = request, title = "Import", content = @`
  <div class="heading"><h1>Import: ${Formats.formatLabel(page.kind())}</h1><a role="button" class="subdued" href="/imports">Import another file</a></div>
  @template.imports.progress(request, page)
`)
