@import org.novaris.platform.messaging.subscription.Subscription
@import org.novaris.web.console.messaging.DestinationController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param DestinationController.DestinationPage page
@param Subscription subscription
!{var status = page.getStatus(subscription);}
@template.messaging.queue(page, subscription.queueJndiName())
<%-- A poll replaces the listener only after a pause or resume, so that its button keeps the focus. --%>
!{var isOutdated = !page.displayedPauseState().equals(page.formatPauseState());}
<div class="node" id="${status.name()}" hx-swap-oob="${isOutdated ? "true" : null}">
  <div class="heading">
    <p><b>${Formats.formatLabel(subscription.name())}</b>
      <span class="badge" data-state="${status.paused() ? "PAUSED" : "RUNNING"}">${status.paused() ? "Paused" : "Running"}</span></p>
    @template.form.button("/messaging/subscribers/" + status.name() + (status.paused() ? "/resume" : "/pause"), status.paused() ? "Resume" : "Pause")
  </div>
  <small>${status.paused() ? "By " + status.changedBy() + ", " + request.formatTime(status.changedAt()) : subscription.description()}</small>
</div>
