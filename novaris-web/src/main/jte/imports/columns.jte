@import org.novaris.api.importing.ImportPreview
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ImportPreview page
<article>
  <h2>2. Match its columns</h2>
  <div class="scroll"><table class="sample">
    <thead><tr>@for(var header : page.headers())<th>${header}</th>@endfor</tr></thead>
    <tbody>
      @for(var row : page.rows().subList(0, Math.min(3, page.rows().size())))
        <tr>@for(var cell : row)<td><span class="truncated">${cell}</span></td>@endfor</tr>
      @endfor
    </tbody>
  </table></div>
  <div class="matches">
    @for(var match : page.fields())
      <div>
        <label><span>${Formats.formatLabel(match.field())}</span>
          <select name="column.${match.field()}" aria-required="${match.required() ? "true" : null}">
            @if(match.column() == null)<option value="">No column found</option>@endif
            @for(var header : page.headers())
              @if(!header.isBlank())<option value="${header}" selected="${header.equals(match.column())}">${header}</option>@endif
            @endfor
            @if(!match.required())<option value="-">Leave it out</option>@endif
          </select>
        </label>
        <input name="value.${match.field()}" aria-label="${Formats.formatLabel(match.field())} of every row" placeholder="or one value for all rows">
      </div>
    @endfor
  </div>
  <div class="fields">
    <label><span>Dates</span>
      <select name="dateOrder">
        <option value="">As the file shows</option><option value="DMY">Day first: 31/12/2025</option><option value="MDY">Month first: 12/31/2025</option>
      </select>
    </label>
    <label><span>Decimals</span>
      <select name="decimal">
        <option value="">As the file shows</option><option value="POINT">Point: 1,234.50</option><option value="COMMA">Comma: 1.234,50</option>
      </select>
    </label>
  </div>
  <div class="buttons"><button name="step" value="review">Dry run</button></div>
</article>
