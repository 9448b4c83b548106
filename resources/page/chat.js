// What is said at the table, and the remarks that pass over the board.

import { element, part, show } from "./dom.js";
import { oneLine, tr } from "./words.js";

/** @import { ChatLine, Command, Send } from "./protocol.js" */

const LONGEST_LINE = 300;
const REMARK_MILLISECONDS = 3000;
const MILLISECONDS_A_LETTER = 45;
let timer = 0;

/** @param {string} text */
export function remark(text, tone = "") {
  const shown = part("remark");
  shown.textContent = text;
  shown.className = tone;
  clearTimeout(timer);
  timer = setTimeout(
    () => shown.replaceChildren(),
    REMARK_MILLISECONDS + MILLISECONDS_A_LETTER * text.length,
  );
}

/** @param {ChatLine} line */
const textOf = ({ name, text }) => `${name || tr("Someone")}: ${text}`;

/** Owns the lines, the field, and how many lines haven't been read. */
export class Chat {
  unread = 0;
  /** @type {number | null} */
  #told = null;
  #lines = element("ol", { id: "lines", role: "log" });
  #field = element("input", { maxlength: LONGEST_LINE, autocomplete: "off", enterkeyhint: "send" });
  #button = element("button");
  #form = element("form", { id: "say" }, this.#field, this.#button);

  /** @param {Send} send */
  constructor(send) {
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const text = oneLine(this.#field.value);
      this.#field.value = "";
      if (text) send({ type: "say", text });
    };
  }

  /**
   * @param {ChatLine[]} lines
   * @param {Command[]} unanswered
   */
  show(lines, unanswered) {
    const news = lines.filter(({ number }) => number > (this.#told ?? Infinity));
    const isOpen = this.#form.isConnected;
    this.#told = Math.max(0, ...lines.map(({ number }) => number));
    this.unread = isOpen ? 0 : this.unread + news.length;
    if (!isOpen) news.forEach((line) => remark(textOf(line)));
    const waiting = unanswered.flatMap(({ text }) => text ?? []);
    const count = this.#lines.children.length;
    show(this.#lines, [
      ...lines.map((line) => element("li", {}, textOf(line))),
      ...waiting.map((text) =>
        element("li", { class: "quiet" }, tr("Not sent yet: {text}", { text })),
      ),
    ]);
    if (news.length || count !== this.#lines.children.length) this.scrollToEnd();
  }

  scrollToEnd() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {string} text */
  takeBack(text) {
    this.#field.value = oneLine(`${text} ${this.#field.value}`);
  }

  sheet() {
    this.#field.placeholder = tr("Say something");
    this.#field.setAttribute("aria-label", tr("Say something"));
    this.#button.textContent = tr("Send");
    return [element("h2", {}, tr("Chat")), this.#lines, this.#form];
  }
}
