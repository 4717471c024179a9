@import java.util.List
@import org.novaris.web.console.page.ConsoleRequest
@param ConsoleRequest request
@param List<String> page
<section class="review" tabindex="-1">
  @for(var notice : page)<div class="notice"><p>${notice}</p></div>@endfor
  <p>Close the claim nevertheless?</p>
  <div class="buttons"><button name="step" value="confirm">Close it anyway</button></div>
</section>
