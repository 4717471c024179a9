@import org.novaris.api.ClaimNumber
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@param ConsoleRequest request
@param ClaimNumber number
@if(request.isClaimsStaff())<a href="${Urls.buildClaimUrl(number)}">${number.toString()}</a>@else${number.toString()}@endif
