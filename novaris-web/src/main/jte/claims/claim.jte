@import java.util.Objects
@import org.novaris.web.console.claims.ClaimController
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ClaimController.ClaimPage page
!{var claim = page.claim();}
!{var claimUrl = Urls.buildClaimUrl(claim.claimNumber());}
@template.layout(request = request, title = claim.claimNumber().toString(), content = @`
  <div class="heading" data-version="${claim.version()}">
    <h1>${claim.claimNumber().toString()} @template.claims.badges(claim)</h1>
    <div class="buttons">@template.claims.actions(request, claim)</div>
  </div>
  @for(var flag : claim.flags())
    @template.claims.flag(claim, flag)
  @endfor
  <div class="tiles">
    <div class="tile" id="payable"><b>${Formats.formatAmount(claim.assessment().payable())}</b> Payable ${Objects.toString(claim.currency(), "")}</div>
    <div class="tile" id="paid"><b>${Formats.formatAmount(claim.totals().paid())}</b> Paid</div>
    <div class="tile" id="outstanding"><b>${Formats.formatAmount(claim.totals().outstanding())}</b> Outstanding</div>
    <div class="tile"><b>${Formats.formatAmount(claim.totals().recovered())}</b> Recovered</div>
    <div class="tile"><b>${Formats.formatAmount(claim.totals().netIncurred())}</b> Net incurred</div>
  </div>
  <div class="columns">
    <div>
      <article>
        <h2>What is payable, and why</h2>
        @template.claims.assessment(claim.assessment())
      </article>
      @template.claims.ledger(request, page)
    </div>
    <div>
      <article>
        <h2>The loss</h2>
        <p class="pre-wrap">${claim.description()}</p>
        <dl class="properties">
          @if(page.policy() == null)
            @template.part.property("Policy", claim.policyNumber() + " (unknown)")
          @else
            <div><dt>Policy</dt>
              <dd><a href="${Urls.buildUrl(Urls.buildPolicyUrl(claim.policyNumber()), "asOf", claim.lossDate())}">${claim.policyNumber().value()}</a></dd></div>
            @template.part.property("Holder", page.policy().holder().name())
          @endif
          @template.claims.properties(claim)
          @template.part.property("Assignee", claim.assignee())
          @template.claims.dueDate(request, "First action by", claim.actionDue())
          @template.claims.dueDate(request, "Decision by", claim.decisionDue())
          @if(claim.closedDate() != null)@template.part.property("Closed", Formats.formatDate(claim.closedDate()))@endif
        </dl>
      </article>
      <article>
        <div class="heading">
          <h2>Attachments</h2>
          @template.form.dialog(buttonLabel = "Attach a file", buttonClass = "subdued small", title = "Attach a file", submitLabel = "Attach",
              action = claimUrl + "/attachments", isMultipart = true, content = @`
            @template.form.field(name = "file", label = "File", type = "file", required = true)
          `)
        </div>
        @for(var file : page.attachments())
          <p><a href="/api${claimUrl}/attachments/${file.id()}">${file.fileName()}</a>
            <small>${Formats.formatSize(file.size())} · ${file.recordedBy()} · ${request.formatTime(file.recordedAt())}</small></p>
        @else
          <p class="muted">None yet.</p>
        @endfor
      </article>
      @template.claims.timeline(request, claimUrl, page.timeline())
    </div>
  </div>
`)
