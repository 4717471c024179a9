@import org.novaris.api.policy.Coverage
@param int rowIndex
@param Coverage current = null
!{var prefix = "coverages[" + rowIndex + "].";}
<div class="fields">
  @if(current == null)
    @template.form.field(prefix + "code", "Coverage")
  @else
    <label><span>Coverage</span><input name="readOnly.${prefix}code" value="${current.code().value()}" readonly></label>
  @endif
  @template.form.field(name = prefix + "limit", label = "Limit", type = "amount", placeholder = current == null ? null : current.limit().toPlainString())
  @template.form.field(name = prefix + "deductible", label = "Deductible", type = "amount", placeholder = current == null ? "0" : current.deductible().toPlainString())
  <div>
    @template.form.field(name = prefix + "aggregateLimit", label = "Aggregate limit", type = "amount", placeholder = current == null || current.aggregateLimit() == null ? "none" : current.aggregateLimit().toPlainString())
    @if(current != null && current.aggregateLimit() != null)@template.form.checkbox(prefix + "clear[aggregateLimit]", "No aggregate")@endif
  </div>
  @if(current != null)@template.form.checkbox(prefix + "remove", "Remove")@endif
</div>
