@import java.time.LocalDate
@import org.novaris.claims.search.Worklist
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param String name
@param LocalDate date
@if(date != null)
  <div><dt>${name}</dt><dd>${Formats.formatDate(date)} @if(date.isBefore(request.getToday()))@template.part.badge(Worklist.OVERDUE)@endif</dd></div>
@endif
