@import org.novaris.web.console.page.Formats
@param String name
@param Object value
<div><dt>${name}</dt><dd>${Formats.formatText(value)}</dd></div>
