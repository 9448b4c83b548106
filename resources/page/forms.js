// What the page asks: a name, a confirmation, and its options. A sheet lies over the table.

import { button, element, part } from "./dom.js";
import { recall, remember } from "./memory.js";
import { LANGUAGES, language, oneLine, tr, useLanguage } from "./words.js";

const LONGEST_NAME = 30;

/** @param {Element[]} parts */
export function showDoor(...parts) {
  const logo = element("img", { src: "icon.svg", alt: "" });
  part("entry").replaceChildren(element("h1", {}, logo, "QtCheckers"), ...parts);
  [part("entry").hidden, part("table").hidden] = [false, true];
}

/**
 * @param {string} name
 * @param {string} caption
 * @param {(name: string) => void} chosen
 */
export function nameForm(name, caption, chosen) {
  const label = tr("Your name");
  const terms = { maxlength: LONGEST_NAME, autocomplete: "given-name", value: name };
  const field = element("input", { ...terms, placeholder: label, "aria-label": label });
  const form = element("form", {}, field, element("button", { class: "main" }, caption));
  form.onsubmit = (event) => {
    event.preventDefault();
    chosen(oneLine(field.value));
  };
  return form;
}

/** @param {Element[]} parts */
export function openSheet(parts) {
  const sheet = part("sheet");
  const close = button("×", closeSheet, "close");
  close.setAttribute("aria-label", tr("Close"));
  sheet.replaceChildren(element("div", {}, close, ...parts));
  sheet.onclick = (event) => (event.target === sheet ? closeSheet() : undefined);
  sheet.hidden = false;
  close.focus();
}

export function closeSheet() {
  part("sheet").replaceChildren();
  part("sheet").hidden = true;
  part("board").focus({ preventScroll: true });
}

/**
 * @param {string} question
 * @param {string} caption
 * @param {() => void} goAhead
 */
export function confirm(question, caption, goAhead) {
  const accept = () => {
    closeSheet();
    goAhead();
  };
  const buttons = [button(tr("Cancel"), closeSheet), button(caption, accept, "main")];
  openSheet([element("h2", {}, question), element("div", { class: "buttons" }, ...buttons)]);
}

/**
 * @param {string} caption
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} switched
 */
function checkbox(caption, isOn, switched) {
  const box = element("input", { type: "checkbox" });
  box.checked = isOn;
  box.onchange = () => switched(box.checked);
  return element("label", {}, box, caption);
}

/** @param {() => void} changed */
export function languageChoice(changed) {
  const names = Object.entries(LANGUAGES).map(([value, name]) =>
    element("option", { value }, name),
  );
  const languages = element("select", { "aria-label": tr("Language") }, ...names);
  languages.value = language;
  languages.onchange = () => {
    remember("language", languages.value);
    useLanguage(languages.value);
    changed();
  };
  return languages;
}

/** @param {() => void} languageChanged */
export function options(languageChanged) {
  const { classList } = document.body;
  return element(
    "div",
    { class: "options" },
    checkbox(tr("Sound"), !recall("quiet"), (isOn) => remember("quiet", !isOn)),
    checkbox(tr("Symbols on the marbles"), classList.contains("symbols"), (isOn) =>
      remember("symbols", classList.toggle("symbols", isOn)),
    ),
    languageChoice(languageChanged),
  );
}
