@import org.novaris.api.event.Notification
@import org.novaris.notification.mail.MailSupportService
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param Notification mail
@param boolean showsResendButton = true
<details class="mail">
  <summary>@template.part.badge(mail.status()) E-mail${mail.recipient() == null ? "" : " to " + mail.recipient()}</summary>
  <div class="message-body"><b>${mail.subject()}</b><p class="pre-wrap">${mail.text()}</p></div>
  <p><small>${Formats.formatCount(mail.attempts(), "attempt")}${mail.sentAt() == null ? "" : " · sent " + request.formatTime(mail.sentAt())}
    ${mail.status() == Notification.Status.HELD ? " · held until an operator releases it" : ""}</small></p>
  @if(mail.error() != null)<div class="alert"><p>${mail.error()}</p></div>@endif
  @if(showsResendButton && MailSupportService.canResend(mail))
    !{var label = mail.status() == Notification.Status.NO_ADDRESS ? "Send it" : "Send it again";}
    @template.form.button("/mail/" + mail.eventId() + "/again", label)
  @endif
</details>
