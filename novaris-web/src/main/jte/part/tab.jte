@import org.novaris.web.console.page.Formats
@param String url
@param boolean isCurrent
@param String name
@param Integer count = null
<a href="${url}" aria-current="${isCurrent ? "page" : null}">${name}@if(count != null) <b>${Formats.formatNumber(count)}</b>@endif</a>
