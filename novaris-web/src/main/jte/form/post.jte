@import gg.jte.Content
@import java.util.UUID
@param String action
@param Content content
@param boolean isMultipart = false
<%-- htmx inserts the validation errors or the review into the element with the class "result", which content must contain. --%>
<form hx-post="${action}" hx-target="find .result" hx-sync="this:drop" hx-disinherit="*" method="post" action="${action}"
      enctype="${isMultipart ? "multipart/form-data" : null}" autocomplete="off">
  <input type="hidden" name="key" value="${UUID.randomUUID().toString()}">
  ${content}
</form>
