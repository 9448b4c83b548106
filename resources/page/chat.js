// What is said at the table, and the remarks that pass over the board.

import { element, part } from "./dom.js";
import { tr } from "./words.js";

const MOST_LINES = 200;
const REMARK_MILLISECONDS = 4000;
let timer = 0;

/** @param {string} text */
export const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();

/** @param {string} text */
export function remark(text) {
  part("remark").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => part("remark").replaceChildren(), REMARK_MILLISECONDS);
}

/** @param {string} text */
export function addLine(text) {
  const lines = part("lines");
  lines.append(element("li", {}, text));
  if (lines.children.length > MOST_LINES) lines.children[0].remove();
  lines.scrollTop = lines.scrollHeight;
  remark(text); // on a phone, the lines are out of sight
}

/** @param {(text: string) => void} say */
export function setUpChat(say) {
  const field = /** @type {HTMLInputElement} */ (part("text"));
  field.placeholder = field.ariaLabel = tr("Say something");
  part("send").textContent = tr("Send");
  part("say").onsubmit = (event) => {
    event.preventDefault();
    if (oneLine(field.value)) say(oneLine(field.value));
    field.value = "";
  };
}
