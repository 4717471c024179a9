@param String name
@param String label
@param boolean checked = false
<label class="checkbox"><input type="checkbox" name="${name}" value="true" checked="${checked}"><span>${label}</span></label>
