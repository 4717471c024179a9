@import java.util.Objects
@param String name
@param String label
@param Object value = null
@param String type = "text"
@param String placeholder = null
@param boolean required = false
!{var isAmount = type.equals("amount") || type.equals("signedAmount");}
<label><span>${label}</span>
  <input name="${name}" type="${isAmount ? "text" : type}" value="${Objects.toString(value, null)}"
         inputmode="${type.equals("amount") ? "decimal" : null}" placeholder="${placeholder}" aria-required="${required ? "true" : null}">
  @if(isAmount)<output class="amount"></output>@endif
</label>
