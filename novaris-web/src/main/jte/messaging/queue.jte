@import org.novaris.web.console.messaging.DestinationController
@import org.novaris.web.console.page.Formats
@param DestinationController.DestinationPage page
@param String jndiName
!{var queue = page.findDestination(jndiName);}
<div class="node queue ${queue != null && queue.pending() > 0 ? "warning" : ""}" id="${jndiName.replace('/', '-')}" hx-swap-oob="true">
  @if(queue == null)
    <code>${jndiName}</code><small>No figures</small>
  @else
    <code>${queue.name()}</code>
    <p><b>${Formats.formatNumber(queue.pending())}</b> waiting</p>
    <small>${Formats.formatLabel(queue.type())} · ${Formats.formatCount(queue.consumers(), "consumer")}${queue.oldestAgeSeconds() == null ? "" : " · oldest " + Formats.formatAge(queue.oldestAgeSeconds())}</small>
  @endif
</div>
