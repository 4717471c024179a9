@import org.novaris.api.Problem
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@param ConsoleRequest request
@param Problem page
<%-- console.js moves each error to its form field. An error without a matching field stays in this alert. --%>
<div class="alert" role="alert" data-problem-type="${page.type().getUri()}" data-stale="${page.status() == 412}">
  @if(page.status() == 412)
    <p>Nothing was saved, because this claim changed after you opened the page. What you typed is kept.</p>
  @elseif(page.errors().isEmpty())
    <p>${page.detail()}</p>
  @endif
  @for(var error : page.errors())
    <p data-field="${error.field()}" data-message="${error.message()}">${error.field()}: ${error.message()}</p>
  @endfor
  @if(page.claimNumber() != null)
    <p><a href="${Urls.buildClaimUrl(page.claimNumber())}">Open ${page.claimNumber().toString()}</a></p>
  @endif
</div>
