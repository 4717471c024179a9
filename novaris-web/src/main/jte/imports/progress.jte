@import org.novaris.api.importing.ImportResult
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param ImportResult page
@if(page.status() == ImportResult.Status.RUNNING)
  <article id="run" hx-get="/imports/${page.id()}" hx-trigger="every 500ms" hx-select="#run" hx-target="this" hx-swap="outerHTML">
    <h2>${page.dryRun() ? "3. The dry run is under way" : "The import is under way"}</h2>
    <progress value="${page.rowsDone()}" max="${Math.max(1, page.rows())}" aria-label="Rows done"></progress>
    <p class="muted">${Formats.formatNumber(page.rowsDone())} of ${Formats.formatCount(page.rows(), "row")}${page.dryRun() ? "" : ". It goes on if you leave this page."}</p>
  </article>
@else
  <article id="run" class="review" tabindex="-1">
    <h2>${page.dryRun() ? "3. The dry run stored nothing. An import would give:" : "The import is done"}</h2>
    <div class="tiles">
      <div class="tile"><b>${Formats.formatNumber(page.rows())}</b> Rows</div>
      <div class="tile"><b>${Formats.formatNumber(page.created())}</b> New</div>
      <div class="tile"><b>${Formats.formatNumber(page.unchanged())}</b> Already there</div>
      <div class="tile ${page.rejected() > 0 ? "danger" : ""}"><b>${Formats.formatNumber(page.rejected())}</b> Rejected</div>
    </div>
    @for(var total : page.totals())<p>In all <b>${Formats.formatMoney(total.amount(), total.currency())}</b></p>@endfor
    @for(var notice : page.notices())<p class="muted">${notice}</p>@endfor
    @if(page.dryRun() && request.isHtmx())
      <div class="buttons"><button name="step" value="confirm">Import</button></div>
    @endif
    @if(!page.problems().isEmpty())
      <h2>${page.problems().size() == ImportResult.MAX_PROBLEMS ? "The first " : ""}${Formats.formatCount(page.problems().size(), "problem")}</h2>
      <div class="scroll"><table>
        <thead><tr><th class="numeric checkbox">Row</th><th>Column</th><th>Value</th><th class="main">Problem</th></tr></thead>
        <tbody>
          @for(var problem : page.problems())
            <tr><td class="numeric">${problem.row()}</td><td>${problem.column()}</td><td>${problem.value()}</td><td>${problem.message()}</td></tr>
          @endfor
        </tbody>
      </table></div>
    @endif
  </article>
@endif
