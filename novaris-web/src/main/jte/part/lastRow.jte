@import org.novaris.api.Page
@import org.novaris.web.console.page.Urls
@param Page<?> page
@param String url
@param String emptyMessage
@param String nextLabel = "Older"
<%-- The last row of a table: a link to the next page, or else emptyMessage, which CSS hides unless it is the only row. --%>
@if(page.next() == null)
  <tr class="empty"><td colspan="9">${emptyMessage}</td></tr>
@else
  <tr class="next-page"><td colspan="9"><a href="${Urls.buildUrl(url, "after", page.next())}" rel="next">${nextLabel} →</a></td></tr>
@endif
