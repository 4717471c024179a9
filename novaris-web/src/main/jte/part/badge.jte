@import org.novaris.web.console.page.Formats
@param Enum<?> state
<span class="badge" data-state="${state.name()}">${Formats.formatLabel(state)}</span>
