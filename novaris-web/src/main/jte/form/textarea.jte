@param String name
@param String label
@param boolean required = false
<label><span>${label}</span>
  <textarea name="${name}" rows="2" aria-required="${required ? "true" : null}"></textarea>
</label>
