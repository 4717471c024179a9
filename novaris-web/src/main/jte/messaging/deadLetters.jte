@import java.util.List
@import org.novaris.api.Enums
@import org.novaris.api.ops.DeadLetter
@import org.novaris.web.console.messaging.DeadLetterController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param DeadLetterController.DeadLetterPage page
!{var path = DeadLetterController.PATH;}
!{var isWaiting = page.status() == DeadLetter.Status.WAITING;}
@template.messaging.layout(request = request, title = "Dead letters", content = @`
  <article id="groups">
    <h2>Waiting, by cause</h2>
    <div class="scroll"><table>
      <thead><tr><th class="numeric checkbox">Count</th><th class="main">Cause</th><th class="numeric">Action</th></tr></thead>
      <tbody>
        @for(var group : page.groups())
          <tr>
            <td class="numeric"><b>${Formats.formatNumber(group.count())}</b></td>
            <td><a href="${Urls.buildUrl(path, "source", group.source(), "cause", group.cause())}">${group.cause()}</a>
              <small>${group.source()} · last ${request.formatTime(group.lastFailedAt())}</small></td>
            <td><div class="buttons end">
              @for(var step : List.of("replay", "discard"))
                @template.form.dialog(buttonLabel = Formats.formatLabel(step), buttonClass = "subdued small", submitLabel = Formats.formatLabel(step), action = path + "/group",
                    title = Formats.formatLabel(step) + " " + Formats.formatCount(group.count(), "dead letter"), content = @`
                  <input type="hidden" name="source" value="${group.source()}"><input type="hidden" name="cause" value="${group.cause()}">
                  <input type="hidden" name="until" value="${group.lastFailedAt().toString()}"><input type="hidden" name="step" value="${step}">
                  <p class="pre-wrap">${group.cause()}</p>
                  <p class="muted">${step.equals("replay") ? "Each goes back to " + group.source() + ", and nowhere else." : "They stay on record, and cannot be replayed."}</p>
                `)
              @endfor
            </div></td>
          </tr>
        @endfor
        <tr class="empty"><td colspan="3">No message waits for you.</td></tr>
      </tbody>
    </table></div>
  </article>
  <nav class="chips" aria-label="Status">
    @for(var tabStatus : Enums.getKnownValues(DeadLetter.Status.class))
      @template.part.tab(url = Urls.buildUrl(path, "status", tabStatus), isCurrent = page.status() == tabStatus, name = Formats.formatLabel(tabStatus))
    @endfor
  </nav>
  <article id="dead-letters">
    @template.form.post(action = path, content = @`
      @if(isWaiting && !page.deadLetters().items().isEmpty())
        <div class="bulk">
          <button class="subdued small" name="step" value="replay">Replay the ticked</button>
          <button class="subdued small" name="step" value="discard">Discard the ticked</button>
        </div>
      @endif
      <div class="result"></div>
      <div class="scroll"><table>
        <thead><tr>@if(isWaiting)@template.part.selectAll()@endif<th>Source</th><th class="main">Message</th></tr></thead>
        <tbody>
          @for(var deadLetter : page.deadLetters().items())
            <tr>
              @if(isWaiting)<td class="checkbox"><input type="checkbox" name="ids" value="${deadLetter.id()}" aria-label="Tick ${deadLetter.id()}"></td>@endif
              <td>${deadLetter.source()}<small>${request.formatTime(deadLetter.failedAt())} · ${Formats.formatCount(deadLetter.attempts(), "attempt")}</small>
                @if(!isWaiting)<small>${Formats.formatLabel(deadLetter.status())} by ${deadLetter.resolvedBy()}, ${request.formatTime(deadLetter.resolvedAt())}</small>@endif</td>
              <td><details><summary>${deadLetter.cause()}</summary><pre class="message-body">${deadLetter.body()}</pre></details></td>
            </tr>
          @endfor
          @template.part.lastRow(page.deadLetters(),
              Urls.buildUrl(path, "status", page.status(), "source", page.filter().source(), "cause", page.filter().cause()), "There are none.")
        </tbody>
      </table></div>
    `)
  </article>
`)
