@import java.util.List
@import org.novaris.api.event.HistoryItem
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param String claimUrl
@param List<HistoryItem> events
<article>
  <h2>Timeline</h2>
  @template.form.post(action = claimUrl + "/notes", content = @`
    @template.form.textarea("text", "Note")
    <div class="result"></div>
    <div class="buttons"><button class="subdued small">Add the note</button></div>
  `)
  <ol class="timeline">
    @for(var event : events)
      <li>
        <b>${Formats.formatLabel(event.type().substring("claim.".length()))}</b>
        @if(event.transaction() != null)${Formats.formatAmount(event.transaction().amount())}@endif
        <small>${request.formatTime(event.recordedAt())} · ${event.recordedBy()}</small>
        <p class="pre-wrap">${event.note()}</p>
        @if(event.assessment() != null)
          <details>
            <summary>@template.part.badge(event.assessment().outcome())
              Payable ${Formats.formatMoney(event.assessment().payable(), event.assessment().currency())}</summary>
            @template.claims.assessment(event.assessment())
          </details>
        @endif
        @if(event.notification() != null)
          @template.mail.message(request, event.notification())
        @endif
      </li>
    @endfor
  </ol>
</article>
