// What the page asks: a name at the door, a confirmation, and its two options.

import { oneLine } from "./chat.js";
import { button, element, part } from "./dom.js";
import { recall, remember } from "./memory.js";
import { LANGUAGES, language, tr } from "./words.js";

const LONGEST_NAME = 30;

/** @param {Element[]} parts */
export function showDoor(...parts) {
  const logo = element("img", { src: "icon.svg", alt: "" });
  part("door").replaceChildren(logo, element("h1", {}, "QtCheckers"), ...parts);
  part("door").hidden = false;
}

/** @param {(name: string) => void} join */
export function askForName(join) {
  const caption = tr("Your name");
  const field = element("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    placeholder: caption,
    "aria-label": caption,
    value: recall("name") ?? "",
  });
  const form = element("form", {}, field, element("button", { class: "main" }, tr("Join")));
  form.onsubmit = (event) => {
    event.preventDefault();
    remember("name", oneLine(field.value));
    join(oneLine(field.value));
  };
  showDoor(element("p", {}, tr("You are invited to a game of Chinese Checkers.")), form);
  field.focus();
}

/**
 * @param {string} question
 * @param {string} caption
 * @param {() => void} goAhead
 */
export function confirm(question, caption, goAhead) {
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));
  const accept = () => {
    dialog.close();
    goAhead();
  };
  const buttons = [button(tr("Cancel"), () => dialog.close()), button(caption, accept, "main")];
  const choices = element("div", { class: "buttons" }, ...buttons);
  dialog.replaceChildren(element("form", {}, element("p", {}, question), choices));
  dialog.showModal();
}

/** @param {() => void} languageChanged */
export function showOptions(languageChanged) {
  const symbols = element("input", { type: "checkbox" });
  symbols.checked = Boolean(recall("symbols"));
  symbols.onchange = () =>
    remember("symbols", document.body.classList.toggle("symbols", symbols.checked));
  document.body.classList.toggle("symbols", symbols.checked);
  const names = Object.entries(LANGUAGES).map(([value, name]) =>
    element("option", { value }, name),
  );
  const languages = element("select", { "aria-label": tr("Language") }, ...names);
  languages.value = language;
  languages.onchange = () => {
    remember("language", languages.value);
    languageChanged();
  };
  const label = element("label", {}, symbols, tr("Symbols on the marbles"));
  part("options").replaceChildren(label, languages, element("p", { id: "openness" }));
}
