@import java.util.List
@import org.novaris.api.Enums
@import org.novaris.api.event.Notification
@import org.novaris.web.console.mail.MailListController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param MailListController.MailListPage page
!{var status = page.status();}
!{var selectable = page.selectable();}
@template.messaging.layout(request = request, title = "Mail", content = @`
  @for(var error : page.errors())<div class="alert"><p>${error}</p></div>@endfor
  <div class="heading">
    <nav class="chips" aria-label="Status">
      @template.part.tab(url = "/messaging/mail", isCurrent = status == null, name = "All")
      @for(var tabStatus : Enums.getKnownValues(Notification.Status.class))
        @template.part.tab(url = Urls.buildUrl("/messaging/mail", "status", tabStatus), isCurrent = status == tabStatus, name = Formats.formatLabel(tabStatus))
      @endfor
    </nav>
    @if(selectable != null && selectable.count() > 0)
      <div class="buttons">
        @for(var step : List.of("release", "discard"))
          @template.form.dialog(buttonLabel = Formats.formatLabel(step) + " all", buttonClass = "subdued small", title = Formats.formatLabel(step) + " " + Formats.formatCount(selectable.count(), "e-mail"),
              submitLabel = Formats.formatLabel(step) + " all", action = "/messaging/mail", content = @`
            <input type="hidden" name="all" value="true"><input type="hidden" name="step" value="${step}">
            <input type="hidden" name="status" value="${status.name()}"><input type="hidden" name="until" value="${selectable.until().toString()}">
            <p>This takes the e-mails that had the status ${Formats.formatLabel(status)} when this page was loaded, also those on other pages. It cannot be undone.</p>
          `)
        @endfor
      </div>
    @endif
  </div>
  <article>
    @if(selectable != null)
      @template.form.post(action = "/messaging/mail", content = @`
        <div class="bulk">
          <button class="subdued small" name="step" value="release">Release the ticked</button>
          <button class="subdued small" name="step" value="discard">Discard the ticked</button>
        </div>
        <div class="result"></div>
        @template.mail.table(request, page.mails(), status, true)
      `)
    @else
      @template.mail.table(request, page.mails(), status, false)
    @endif
  </article>
`)
