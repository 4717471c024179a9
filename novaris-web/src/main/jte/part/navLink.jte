@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param String path
@param String name
<a href="${path}" aria-current="${request.getUrl().startsWith(path) ? "page" : null}">${name}</a>
