@import java.util.List
@import org.novaris.web.console.page.Bar
@import org.novaris.web.console.page.Formats
@param String name
@param List<Bar> bars
@param double threshold = 0
!{double maxValue = Math.max(threshold, bars.stream().mapToDouble(Bar::value).max().orElse(0));}
!{int barCount = bars.size();}
!{int labelInterval = (barCount + 6) / 7;}
<div class="chart bars">
  <svg role="img" aria-label="${name}">
    @for(int i = 0; i < barCount; i++)
      !{var bar = bars.get(i);}
      !{double height = Math.max(0, bar.value());}
      !{var centerX = Formats.formatPercent(i + 0.5, barCount);}
      !{var y = maxValue == 0 ? "100%" : Formats.formatPercent(maxValue - height, maxValue);}
      <rect class="${threshold > 0 && height > threshold ? "over-threshold" : "bar"}" x="${Formats.formatPercent(i + 0.18, barCount)}" y="${y}"
            width="${Formats.formatPercent(0.64, barCount)}" height="${Formats.formatPercent(height, maxValue)}" rx="2"><title>${bar.title()}</title></rect>
      @if(barCount <= 12 || (height == maxValue && maxValue > 0))
        <text class="value" x="${centerX}" y="${y}" dy="-5">${bar.formattedValue()}</text>
      @endif
      @if((barCount - 1 - i) % labelInterval == 0)
        <text x="${centerX}" y="100%" dy="16">${bar.label()}</text>
      @endif
    @endfor
    <line x1="0" x2="100%" y1="100%" y2="100%"></line>
    @if(threshold > 0)
      <line class="reference-line" x1="0" x2="100%" y1="${Formats.formatPercent(maxValue - threshold, maxValue)}" y2="${Formats.formatPercent(maxValue - threshold, maxValue)}"></line>
    @endif
  </svg>
</div>
