@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@import org.novaris.web.console.policies.PolicyController
@param ConsoleRequest request
@param PolicyController.PolicyPage page
!{var chart = page.chart();}
!{var selectedDate = page.policy().asOf();}
<div class="scroll"><div class="chart cover">
  @for(var lane : chart.lanes().entrySet())
    <span class="truncated">${lane.getKey().value()}</span>
    <svg>
      @for(var span : lane.getValue())
        !{var label = span.cancelled() ? "Cancelled"
            : Formats.formatAmount(span.coverage().limit().stripTrailingZeros()) + " / " + Formats.formatAmount(span.coverage().deductible().stripTrailingZeros());}
        <a href="${Urls.buildUrl(Urls.buildPolicyUrl(page.policy().policyNumber()), "asOf", span.from())}">
          <title>${Formats.formatDate(span.from())} to ${Formats.formatDate(span.until())}: ${label}</title>
          <svg x="${chart.calculateX(span.from())}" width="${chart.calculateWidth(span.from(), span.until())}"
               class="${span.cancelled() ? "cancelled" : selectedDate.isBefore(span.from()) || !selectedDate.isBefore(span.until()) ? "span" : "span selected"}">
            <rect width="100%" height="100%" rx="5"></rect>
            <text x="8" y="50%" dy="4">${label}</text>
          </svg>
        </a>
      @endfor
      @for(var loss : page.losses().items())
        <line class="loss" x1="${chart.calculateX(loss.lossDate())}" x2="${chart.calculateX(loss.lossDate())}" y1="80%" y2="100%"></line>
      @endfor
    </svg>
  @endfor
  <span>Claims</span>
  <svg>
    <line x1="0" x2="100%" y1="50%" y2="50%"></line>
    @if(chart.isInRange(request.getToday()))
      <line class="reference-line" x1="${chart.calculateX(request.getToday())}" x2="${chart.calculateX(request.getToday())}" y1="0" y2="100%"></line>
      <text x="${chart.calculateX(request.getToday())}" y="10" dx="4">today</text>
    @endif
    @for(var loss : page.losses().items())
      <a href="${request.isClaimsStaff() ? Urls.buildClaimUrl(loss.claimNumber()) : null}">
        <title>${loss.claimNumber().toString()}, ${Formats.formatDate(loss.lossDate())}: ${Formats.formatLabel(loss.outcome())}, ${Formats.formatMoney(loss.payable(), loss.currency())}</title>
        <circle cx="${chart.calculateX(loss.lossDate())}" cy="50%" r="7" data-state="${loss.outcome()}"></circle>
      </a>
    @endfor
  </svg>
  <span></span>
  <svg class="axis">
    <text y="12">${Formats.formatDate(chart.start())}</text>
    @for(var date : chart.calculateTicks())<text x="${chart.calculateX(date)}" y="12" text-anchor="middle">${Formats.formatDate(date)}</text>@endfor
    <text x="100%" y="12" text-anchor="end">${Formats.formatDate(chart.end())}</text>
  </svg>
</div></div>
