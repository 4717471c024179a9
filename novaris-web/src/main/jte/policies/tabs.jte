@import org.novaris.api.PolicyNumber
@import org.novaris.web.console.page.Urls
@param PolicyNumber number
@param boolean isMailTab
<nav class="tabs" aria-label="This policy">
  @template.part.tab(Urls.buildPolicyUrl(number), !isMailTab, "Cover and claims")
  @template.part.tab(Urls.buildUrl("/policies/mail", "number", number), isMailTab, "Did the customer get it?")
</nav>
