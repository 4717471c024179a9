@import org.novaris.api.claim.Claim
@import org.novaris.api.claim.Entry
@import org.novaris.common.account.Role
@import org.novaris.web.console.claims.ClaimController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ClaimController.ClaimPage page
!{var claim = page.claim();}
!{var isOpen = claim.status() == Claim.Status.OPEN;}
<article id="ledger">
  <div class="heading">
    <h2>Ledger</h2>
    <div class="buttons">
      @if(isOpen)
        @template.claims.entry(request, page, Entry.Type.RESERVE, "Reserve", "Sets what is still to be paid on a coverage.")
        @template.claims.entry(request, page, Entry.Type.PAYMENT, "Pay", "Above your authority, a payment waits for a supervisor.")
      @endif
      @template.claims.entry(request, page, Entry.Type.RECOVERY, "Recover", "Money that came back, such as salvage.")
    </div>
  </div>
  @if(page.ledger().isEmpty())
    <p class="muted">Nothing has been reserved or paid.</p>
  @else
    <div class="scroll"><table>
      <thead><tr><th class="desktop-only">Date</th><th>Entry</th><th class="desktop-only">By</th><th class="numeric">Amount</th><th class="numeric">State</th></tr></thead>
      <tbody>
        @for(var entry : page.ledger())
          !{var entryUrl = Urls.buildClaimUrl(claim.claimNumber()) + "/transactions/" + entry.id();}
          !{var amountSuffix = " " + Formats.formatMoney(entry.amount(), claim.currency());}
          <tr>
            <td class="nowrap desktop-only">${Formats.formatDate(entry.date())}</td>
            <td>${Formats.formatLabel(entry.type())}${entry.payee() == null ? "" : " to " + entry.payee()}
              <small>${Formats.formatLabel(entry.kind())}${entry.coverage() == null ? "" : " · " + entry.coverage()}${entry.exGratia() ? " · ex gratia" : ""}</small>
              <small>${entry.reason()}</small></td>
            <td class="desktop-only">${entry.recordedBy()}<small>${entry.decidedBy() == null ? "" : "decided by " + entry.decidedBy()}</small></td>
            <td class="numeric">${Formats.formatAmount(entry.amount())}</td>
            <td><div class="buttons end">
              @template.part.badge(entry.status())
              @if(entry.status() == Entry.Status.PENDING_APPROVAL && entry.recordedBy().equals(request.getAccount()))
                @template.form.dialog(buttonLabel = "Withdraw", buttonClass = "subdued small", title = "Withdraw" + amountSuffix, submitLabel = "Withdraw", action = entryUrl + "/withdrawal", content = @`
                  @template.form.textarea("reason", "Reason", true)
                `)
              @elseif(entry.status() == Entry.Status.PENDING_APPROVAL && request.hasRole(Role.SUPERVISOR))
                @template.form.dialog(buttonLabel = "Approve", buttonClass = "small", title = "Approve" + amountSuffix, submitLabel = "Approve", action = entryUrl + "/approval", content = @`
                  @template.form.textarea("reason", "Reason")
                `)
                @template.form.dialog(buttonLabel = "Reject", buttonClass = "subdued small", title = "Reject" + amountSuffix, submitLabel = "Reject", action = entryUrl + "/rejection", content = @`
                  @template.form.textarea("reason", "Reason", true)
                `)
              @elseif(isOpen && entry.status() == Entry.Status.POSTED && entry.type() != Entry.Type.VOID)
                @template.form.dialog(buttonLabel = "Void", buttonClass = "subdued small", title = "Void" + amountSuffix, submitLabel = "Void", action = entryUrl + "/void", content = @`
                  @template.form.textarea("reason", "Reason", true)
                `)
              @endif
            </div></td>
          </tr>
        @endfor
      </tbody>
    </table></div>
  @endif
</article>
