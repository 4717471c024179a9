// Page behaviour that htmx does not provide. Server text enters the DOM only as escaped HTML or as textContent.
"use strict";

const addListener = (eventType, selector, handleEvent) =>
  document.addEventListener(eventType, (e) => {
    const element = e.target.closest?.(selector);
    if (element) handleEvent(element, e);
  });

addListener("click", "[data-open-dialog]", (button) => button.nextElementSibling.showModal());
addListener("click", "[data-close-dialog]", (button) => button.closest("dialog").close());

addListener("change", "[data-select-all]", (selectAll) => {
  for (const checkbox of selectAll.closest("table").querySelectorAll("td.checkbox input")) checkbox.checked = selectAll.checked;
});

addListener("click", "[data-add-row]", (button) => {
  const row = button.previousElementSibling.cloneNode(true);
  clearErrors(row);
  for (const input of row.querySelectorAll("input")) {
    input.name = input.name.replace(/\d+/, (index) => Number(index) + 1);
    input.value = input.defaultValue = "";
  }
  button.before(row);
  row.querySelector("input").focus();
});

// Shows each typed amount as it will be stored, such as "3,000.00 EUR". It formats strings, so no digit is rounded.
function formatAmounts(form) {
  const { currency = form.elements.currency?.value, decimals = "{}" } = form.querySelector("[data-decimals]")?.dataset ?? {};
  // An amendment that names another policy can change the claim's currency.
  const policyField = form.elements.policyNumber;
  const isCurrencyUnknown = !form.elements.currency && policyField && policyField.value !== policyField.defaultValue;
  const code = isCurrencyUnknown ? "" : (currency ?? "").trim().toUpperCase();
  const decimalCount = JSON.parse(decimals)[code];
  for (const output of form.querySelectorAll("output.amount")) {
    output.textContent = formatAmount(output.previousElementSibling.value.trim(), decimalCount ?? 2, decimalCount === undefined ? "" : code);
  }
}

function formatAmount(text, decimalCount, currencyCode) {
  if (text === "") return "";
  const [, sign, integer, fraction = ""] = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text) ?? [];
  if (integer === undefined) return "Use digits and a decimal point";
  if (fraction.length > decimalCount) return "Too many decimals";
  const decimalPart = decimalCount === 0 ? "" : `.${fraction.padEnd(decimalCount, "0")}`;
  return `${sign}${BigInt(integer).toLocaleString("en")}${decimalPart} ${currencyCode}`.trim();
}

addListener("input", "form:has(output.amount)", formatAmounts);
addListener("click", "[data-add-row]", (button) => formatAmounts(button.form));
const formatAllAmounts = () => document.querySelectorAll("form:has(output.amount)").forEach(formatAmounts);
formatAllAmounts();

// Omits empty filter fields from the query string.
addListener("formdata", "form[method=get]", (form, { formData }) => {
  for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
});

// An edit invalidates the review, so it removes the displayed review and aborts an in-flight review request.
addListener("input", "form:has([data-review])", (form) => {
  htmx.trigger(form, "htmx:abort");
  form.querySelector("[data-review]").replaceChildren();
});

addListener("htmx:afterSwap", "form", (form, { target, detail }) => {
  if (detail.requestConfig.verb !== "post") return;
  clearErrors(form);
  for (const error of target.querySelectorAll("[data-field]")) moveErrorToField(form, error);
  (form.querySelector("[aria-invalid]") ?? target.querySelector(".review"))?.focus();
  const staleAlert = target.querySelector("[data-stale]");
  if (staleAlert) refreshStalePage(form, staleAlert);
});

// If the page has a data-version attribute, each form sends that version in an If-Match header.
addListener("htmx:configRequest", "main:has([data-version]) form", (form, { detail }) => {
  if (detail.verb === "post") detail.headers["If-Match"] = `"${document.querySelector("[data-version]").dataset.version}"`;
});

const getFormId = (form) => `${form.getAttribute("action")} ${form.closest("dialog")?.ariaLabel}`;
const findForm = (main, id) => [...main.querySelectorAll("form[hx-post]")].find((form) => getFormId(form) === id);

// Replaces the main element with its current version and copies the user's edits into it. An unedited field gets the new
// stored value, so resubmitting the form does not revert the concurrent change.
async function refreshStalePage(form, staleAlert) {
  const response = await fetch(location.href).catch(() => null);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  const currentMain = page.querySelector("main:has([data-version])");
  if (!currentMain) return appendText(staleAlert, "p", "Copy your text, and reload the page.");
  const main = document.querySelector("main");
  const events = [...currentMain.querySelectorAll(".timeline > li")];
  const list = appendText(staleAlert, "ul", "");
  for (const event of events.slice(0, events.length - main.querySelectorAll(".timeline > li").length)) {
    const parts = event.querySelectorAll(":scope > :is(b, small, p)");
    appendText(list, "li", [...parts].map((part) => part.textContent).filter(Boolean).join(" · "));
  }
  const currentForm = findForm(currentMain, getFormId(form));
  if (!currentForm) return appendText(staleAlert, "p", "This step is no longer possible. Copy your text, and reload the page.");
  main.replaceWith(currentMain);
  htmx.process(currentMain);
  for (const oldForm of main.querySelectorAll("form[hx-post]")) {
    const newForm = findForm(currentMain, getFormId(oldForm));
    if (newForm) copyEdits(oldForm, newForm);
  }
  formatAllAmounts();
  appendText(staleAlert, "p", "The page is now up to date. Check the form, and send it again.");
  currentForm.querySelector(".result").replaceChildren(staleAlert);
  currentForm.closest("dialog")?.showModal();
}

function copyEdits(oldForm, newForm) {
  for (const field of oldForm.querySelectorAll("label > [name]")) {
    const row = field.closest(".rows > .fields");
    // A row is copied whole, so that an amount stays with its coverage even if the stored rows were reordered.
    if (!(row ? [...row.querySelectorAll("[name]")] : [field]).some(isEdited)) continue;
    const addRowButton = newForm.querySelector("[data-add-row]");
    const findCopy = () => newForm.querySelector(`label > [name="${field.name}"]`);
    for (let count = row ? row.parentElement.children.length : 0; count > 0 && !findCopy(); count--) addRowButton.click();
    const copy = findCopy();
    if (!copy) continue;
    const storedValue = copy.value;
    if (field.type === "file") copy.files = field.files;
    else Object.assign(copy, { value: field.value, checked: field.checked });
    if (storedValue && storedValue !== getDefaultValue(field) && storedValue !== copy.value) {
      appendText(copy.parentElement, "small", `This replaces the new value ${storedValue}.`).className = "error";
    }
  }
}

const getDefaultValue = (field) =>
  field.options ? ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value : field.defaultValue;
const isEdited = (field) => (field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== getDefaultValue(field));

function appendText(parent, tagName, text) {
  return parent.appendChild(Object.assign(document.createElement(tagName), { textContent: text }));
}

function clearErrors(container) {
  for (const error of container.querySelectorAll(".error")) error.remove();
  for (const field of container.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

// Moves error to the field that its path names. An error on a list or object, such as "coverages", moves to its first field.
function moveErrorToField(form, error) {
  const { field: path, message } = error.dataset;
  const fields = [...form.querySelectorAll("label > [name]")];
  const exactMatch = fields.find(({ name }) => name === path || name === `readOnly.${path}`);
  const field = exactMatch ?? fields.find(({ name }) => name.startsWith(`${path}.`) || name.startsWith(`${path}[`));
  if (!field) return;
  const label = field.closest("label");
  const name = (!exactMatch && field.closest("fieldset")?.querySelector("legend")) || label.querySelector("span");
  const errorText = document.createElement("small");
  errorText.className = "error";
  errorText.textContent = /^[A-Z]/.test(message) ? message : `${name.textContent} ${message}.`;
  // Inside the label, the error is part of the field's accessible name.
  label.append(errorText);
  field.setAttribute("aria-invalid", "true");
  error.remove();
}

const offlineAlert = document.getElementById("offline");
document.addEventListener("htmx:sendError", () => (offlineAlert.hidden = false));
document.addEventListener("htmx:afterOnLoad", () => (offlineAlert.hidden = true));

// If a polling request fails, the browser navigates to its URL, which displays the error page.
document.addEventListener("htmx:responseError", ({ detail }) => {
  if (detail.requestConfig.verb === "get") location.assign(detail.pathInfo.finalRequestPath);
  else offlineAlert.hidden = false;
});

document.addEventListener("keydown", (e) => {
  const search = document.querySelector("input[type=search]");
  if (e.key === "/" && search && !e.target.matches("input, textarea, select")) {
    e.preventDefault();
    search.focus();
  }
});
