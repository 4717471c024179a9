@import java.util.List
@import org.novaris.api.policy.PolicyChange
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param List<PolicyChange> changes
<article>
  <h2>History</h2>
  <ol class="timeline">
    @for(var change : changes)
      !{var endorsement = change.endorsement();}
      <li>
        <b>${Formats.formatLabel(change.type())}</b> from ${Formats.formatDate(change.effectiveDate())}
        <small>Version ${change.version()} · ${request.formatTime(change.recordedAt())} · ${change.recordedBy()}</small>
        @if(change.premiumChange() != null)<p>Premium ${Formats.formatSignedAmount(change.premiumChange())}</p>@endif
        @for(var term : change.laterTerms())
          <p>Also the term from ${Formats.formatDate(term.effectiveDate())} to ${Formats.formatDate(term.expirationDate())}</p>
        @endfor
        @if(change.keepLaterTerms())<p>Later terms stay in force</p>@endif
        @if(endorsement != null)
          @if(!endorsement.clear().isEmpty())<p>No premium</p>@endif
          @if(endorsement.holder() != null)
            <p>Holder: ${endorsement.holder().name()} ${endorsement.holder().clear().isEmpty() ? endorsement.holder().email() : "no e-mail address"}</p>
          @endif
          @for(var coverage : endorsement.coverages())
            <p>${coverage.code().value()}:
              ${coverage.remove() ? "removed" : ""}
              ${coverage.limit() == null ? "" : "limit " + Formats.formatAmount(coverage.limit())}
              ${coverage.deductible() == null ? "" : "deductible " + Formats.formatAmount(coverage.deductible())}
              ${coverage.aggregateLimit() == null ? "" : "aggregate " + Formats.formatAmount(coverage.aggregateLimit())}
              ${coverage.clear().contains("deductible") ? "no deductible" : ""}
              ${coverage.clear().contains("aggregateLimit") ? "no aggregate" : ""}</p>
          @endfor
        @endif
        <p class="pre-wrap">${change.reason()}</p>
      </li>
    @endfor
  </ol>
</article>
