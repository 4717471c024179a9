@import org.novaris.api.Page
@import org.novaris.api.event.Notification
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param Page<Notification> page
@param Notification.Status status
@param boolean hasCheckboxes
<div class="scroll"><table>
  <thead><tr>@if(hasCheckboxes)@template.part.selectAll()@endif<th>Event</th><th class="desktop-only">Policy</th><th class="main">E-mail</th></tr></thead>
  <tbody>
    @for(var mail : page.items())
      <tr>
        @if(hasCheckboxes)
          <td class="checkbox"><input type="checkbox" name="eventIds" value="${mail.eventId()}" aria-label="Tick ${mail.subject()}"></td>
        @endif
        <td>${Formats.formatLabel(mail.type())}<small>${request.formatTime(mail.createdAt())}</small></td>
        <td class="desktop-only"><span class="truncated">${mail.policyNumber().value()}</span></td>
        <td>@template.mail.message(request, mail, !hasCheckboxes)</td>
      </tr>
    @endfor
    @template.part.lastRow(page, Urls.buildUrl("/messaging/mail", "status", status), "There is no such e-mail.")
  </tbody>
</table></div>
