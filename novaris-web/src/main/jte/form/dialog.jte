@import gg.jte.Content
@param String buttonLabel
@param String title
@param String action
@param String submitLabel
@param Content content
@param String buttonClass = "subdued"
@param boolean isMultipart = false
@param boolean hasReview = false
<button type="button" class="${buttonClass}" data-open-dialog aria-haspopup="dialog">${buttonLabel}</button>
<dialog aria-label="${title}">
  <article>
    <h2>${title}</h2>
    @template.form.post(action = action, isMultipart = isMultipart, content = @`
      ${content}
      <div class="result" data-review="${hasReview ? "true" : null}"></div>
      <div class="buttons">
        <button>${submitLabel}</button>
        <button type="button" class="subdued" data-close-dialog>Back</button>
      </div>
    `)
  </article>
</dialog>
