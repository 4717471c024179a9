@import java.util.Objects
@import org.novaris.api.claim.Entry
@import org.novaris.web.console.claims.ClaimController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ClaimController.ClaimPage page
@param Entry.Type type
@param String buttonLabel
@param String description
@template.form.dialog(buttonLabel = buttonLabel, buttonClass = type == Entry.Type.PAYMENT ? "small" : "subdued small", title = Formats.formatLabel(type), submitLabel = buttonLabel,
    action = Urls.buildClaimUrl(page.claim().claimNumber()) + "/transactions", content = @`
  <input type="hidden" name="type" value="${type}">
  @if(page.claim().currency() != null)@template.form.currency(page.claim().currency())@endif
  <p class="muted">${description}</p>
  <div class="fields">
    @template.form.field(name = "amount", label = "Amount", type = "amount", placeholder = Objects.toString(page.claim().currency(), null), required = true)
    @template.form.select("coverage", "Coverage", page.listCoverageCodes().toArray(), page.listCoverageCodes().stream().findFirst().orElse(null), "None")
  </div>
  <div class="fields">
    @template.form.select("kind", "Kind", Entry.Kind.values())
    @template.form.field("date", "Date", request.getToday(), "date")
  </div>
  @if(type == Entry.Type.PAYMENT)
    @template.form.field("payee", "Payee")
    @template.form.checkbox("exGratia", "Ex gratia: past the payable, with a reason and an approval")
  @endif
  @template.form.textarea("reason", "Reason")
`)
