@import org.novaris.web.console.messaging.DestinationController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param DestinationController.DestinationPage page
<%-- The page polls its own URL, and htmx replaces only the elements that have the attribute hx-swap-oob. --%>
@template.messaging.layout(request = request, title = "Wiring", content = @`
  <div hx-get="/messaging" hx-include="#pauseState" hx-trigger="every 2s" hx-swap="none"></div>
  <input type="hidden" id="pauseState" name="pauseState" value="${page.formatPauseState()}" hx-swap-oob="true">
  <div id="errors" hx-swap-oob="true">
    @for(var error : page.errors())<div class="alert"><p>${error}</p></div>@endfor
  </div>
  <article>
    <div class="heading"><h2>Claims come in</h2><p>Figures are live</p></div>
    <div class="flow">
      <div class="node source"><p><b>Senders</b></p><small>REST, this console, and partners over JMS or STOMP</small></div>
      @for(var subscription : page.listRequestSubscriptions())
        @template.messaging.listener(request, page, subscription)
        @template.messaging.queue(page, subscription.replyQueueJndiName())
      @endfor
    </div>
  </article>
  <article>
    <h2>Events go out</h2>
    <div class="flow">
      <div class="node source" id="outbox" hx-swap-oob="true">
        <p><b>Stored events</b></p><small>${Formats.formatNumber(page.unpublishedCount())} not yet published</small>
      </div>
      @for(var topic : page.groupSubscriptionsByTopic().entrySet())
        @template.messaging.queue(page, topic.getKey())
        <div class="fan-out">
          @for(var subscription : topic.getValue())
            <div class="flow">@template.messaging.listener(request, page, subscription)</div>
          @endfor
        </div>
      @endfor
    </div>
  </article>
  <article id="external-destinations" hx-swap-oob="true">
    <h2>Other destinations</h2>
    <div class="scroll"><table>
      <thead><tr><th>Name</th><th class="desktop-only">Type</th><th class="numeric">Waiting</th><th class="numeric desktop-only">Consumers</th><th class="numeric">Oldest</th></tr></thead>
      <tbody>
        @for(var destination : page.listExternalDestinations())
          <tr>
            <td><code>${destination.name()}</code></td>
            <td class="desktop-only">${Formats.formatLabel(destination.type())}</td>
            <td class="numeric">${Formats.formatNumber(destination.pending())}</td>
            <td class="numeric desktop-only">${Formats.formatNumber(destination.consumers())}</td>
            <td class="numeric">${destination.oldestAgeSeconds() == null ? "–" : Formats.formatAge(destination.oldestAgeSeconds())}</td>
          </tr>
        @endfor
        <tr class="empty"><td colspan="5">The queues of outside groups and partners appear here.</td></tr>
      </tbody>
    </table></div>
  </article>
`)
