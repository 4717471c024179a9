@import org.novaris.api.claim.Claim
@import org.novaris.web.console.claims.ClaimListController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ClaimListController.ClaimListPage page
!{var filter = page.filter();}
!{var currentUrl = Urls.buildClaimListUrl(filter);}
!{var ownClaimsUrl = Urls.buildUrl("/claims", "status", Claim.Status.OPEN, "assignee", request.getAccount());}
!{var isStaff = request.isClaimsStaff();}
@template.layout(request = request, title = "Claims", content = @`
  <div class="heading"><h1>Claims</h1><a role="button" href="/claims/new">Report a loss</a></div>
  @if(isStaff)
    <nav class="tabs" aria-label="Worklists">
      @template.part.tab("/claims", currentUrl.equals("/claims"), "All")
      @template.part.tab(ownClaimsUrl, currentUrl.equals(ownClaimsUrl), "Mine")
      @for(var worklist : page.worklistCounts().entrySet())
        @template.part.tab(Urls.buildClaimListUrl(worklist.getKey().toFilter()), worklist.getKey().toFilter().equals(filter), Formats.formatLabel(worklist.getKey()), worklist.getValue())
      @endfor
    </nav>
  @endif
  @template.claims.filters(filter, isStaff)
  <article>
    @template.form.post(action = "/claims/assignments", content = @`
      @if(isStaff)
        <div class="bulk">
          @template.form.field(name = "assignee", label = "Assign the ticked claims to", value = request.getAccount(), placeholder = "nobody")
          <button class="subdued">Assign</button>
        </div>
      @endif
      <div class="result"></div>
      <div class="scroll"><table>
        <thead><tr>
          @if(isStaff)@template.part.selectAll()@endif
          <th>Claim</th><th class="desktop-only">Policy</th><th>Loss</th><th>State</th>
          @if(isStaff)<th class="desktop-only">Assignee</th><th class="numeric desktop-only">Payable</th><th class="numeric desktop-only">Paid</th>@endif
        </tr></thead>
        <tbody>
          @for(var claim : page.claims().items())
            @template.claims.row(request, claim)
          @endfor
          @template.part.lastRow(page.claims(), currentUrl, currentUrl.equals("/claims") ? "No loss has been reported yet." : "No claim matches.")
        </tbody>
      </table></div>
    `)
  </article>
`)
