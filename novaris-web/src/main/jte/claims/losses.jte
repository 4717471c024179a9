@import java.util.List
@import org.novaris.api.claim.Loss
@param List<Loss> losses
<fieldset class="rows">
  <legend>Losses</legend>
  @for(int i = 0; i < Math.max(1, losses.size()); i++)
    !{var loss = i < losses.size() ? losses.get(i) : null;}
    <div class="fields">
      @template.form.field(name = "losses[" + i + "].coverage", label = "Coverage", value = loss == null ? null : loss.coverage())
      @template.form.field(name = "losses[" + i + "].amount", label = "Amount", value = loss == null ? null : loss.amount(), type = "amount", placeholder = "not yet known")
    </div>
  @endfor
  <button type="button" class="subdued small" data-add-row>Add a loss</button>
</fieldset>
