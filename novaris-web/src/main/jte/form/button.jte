@param String action
@param String label
@template.form.post(action = action, content = @`
  <button class="subdued small">${label}</button>
  <div class="result"></div>
`)
