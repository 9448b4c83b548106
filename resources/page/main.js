// A guest's page. It holds no rules: it shows each view, and sends back what the view offers.

import { loadDragons } from "./art.js";
import { Board } from "./board.js";
import { card, cardsFor, controlsFor } from "./cards.js";
import { addLine, remark, setUpChat } from "./chat.js";
import { button, element, part, show } from "./dom.js";
import { askForName, confirm, showDoor, showOptions } from "./forms.js";
import { Link } from "./link.js";
import { Picker } from "./picker.js";
import { showClocks, showPlayers, showTurn } from "./players.js";
import { loadLanguage, nameOf, seatAt, tr } from "./words.js";

/** @import { Change, Command, News, View } from "./protocol.js" */

const TICK_MILLISECONDS = 250;
const MOST_QUEUED = 8; // further behind than this, the board jumps

/** Owns the views that are still to be shown, and what is wrong with the connection. */
class Page {
  /** @type {{view: View, path: number[] | null}[]} each with the move that led to it, if one did */
  #queue = [];
  /** @type {View | null} */
  #latest = null;
  /** @type {number[] | null} */
  #path = null;
  /** @type {number[]} */
  #trail = [];
  /** @type {HTMLElement | null} */
  #trouble = null;
  #heardAt = 0;
  #link = new Link(
    (news) => this.#hear(news),
    () =>
      this.#showTrouble(
        card(tr("The connection is lost"), tr("Trying to get back to your seat…"), [], "bad"),
      ),
  );
  #board = new Board(/** @type {SVGSVGElement} */ (document.querySelector("#board")));
  #picker = new Picker(
    this.#board,
    (path) => this.#play(path),
    (text) => (part("speech").textContent = text),
  );

  async start() {
    await Promise.all([loadDragons(), this.#useLanguage()]);
    addEventListener("hashchange", () => location.reload());
    setInterval(() => this.#showClocks(), TICK_MILLISECONDS);
    if (!this.#link.code) showDoor(element("p", {}, tr("Ask the host for the link to the table.")));
    else if (this.#link.ticket) this.#join(this.#link.ticket.name);
    else askForName((name) => this.#join(name));
  }

  async #useLanguage() {
    await loadLanguage();
    showOptions(() => this.#useLanguage());
    setUpChat((text) => this.#link.send({ type: "say", text }));
    const help = tr(
      "Board. Arrow keys move the cursor, N goes to the next choice, and Enter picks it.",
    );
    this.#board.svg.setAttribute("aria-label", help);
    if (this.#latest && !this.#queue.length) this.#show(this.#latest);
  }

  /** @param {string} name */
  #join(name) {
    if (!this.#latest) showDoor(element("p", {}, tr("Connecting…")));
    this.#link.join(name);
  }

  /** @param {News} news */
  #hear(news) {
    if (news.type === "view") this.#enqueue(news);
    else if (news.type === "welcome") [this.#path, this.#trail] = [null, []];
    else if (news.type === "ruled") this.#note(news.event.change);
    else if (news.type === "said") addLine(`${news.name || tr("Someone")}: ${news.text}`);
    else if (news.type === "refused" && !news.is_final) remark(tr(news.reason));
    else if (news.type === "refused") {
      const again = button(tr("Try again"), () => this.#join(this.#link.ticket?.name ?? ""));
      this.#showTrouble(card(tr(news.reason), "", [again], "bad"));
    }
  }

  /** @param {Change} change */
  #note(change) {
    if (change.kind === "moved" && change.path.length) this.#path = change.path;
    else if (change.kind === "head-moved") [this.#path, this.#trail] = [null, []];
    else if (change.kind === "retired" && this.#latest) {
      const name = nameOf(seatAt(this.#latest, change.corner));
      if (change.reason === "resigned") addLine(tr("{name} has resigned.", { name }));
      if (change.reason === "out-of-time") addLine(tr("{name} has run out of time.", { name }));
    }
  }

  /** @param {View} view */
  async #enqueue(view) {
    [this.#latest, this.#heardAt, this.#trouble] = [view, performance.now(), null];
    const isIdle = this.#queue.push({ view, path: this.#path }) === 1;
    this.#path = null;
    while (isIdle && this.#queue.length) {
      const { view: next, path } = this.#queue[0];
      if (path && this.#queue.length < MOST_QUEUED) {
        this.#picker.offer(null);
        await this.#board.hop(path, this.#queue.length);
      }
      this.#trail = path ?? this.#trail;
      this.#queue.shift();
      this.#show(next);
    }
  }

  /** @param {View} view */
  #show(view) {
    const send = (/** @type {Command} */ command) => this.#send(view, command);
    const isNew = part("table").hidden;
    [part("door").hidden, part("table").hidden] = [true, false];
    this.#board.show(
      view,
      this.#trail.length && view.cells[this.#trail.at(-1) ?? 0] !== "." ? this.#trail : [],
    );
    this.#picker.offer(this.#trouble || this.#queue.length ? null : view);
    showTurn(view);
    showPlayers(view);
    this.#showClocks();
    this.#showCards(view, send);
    show(part("controls"), this.#trouble ? [] : controlsFor(view, send));
    const isOpen = view.notices.some((notice) => notice.kind === "browsers");
    part("openness").textContent = isOpen ? tr("Open to browsers, unencrypted") : "";
    if (isNew) part("cards").querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * A card that asks something is scrolled into sight.
   * @param {View} view
   * @param {(command: Command) => void} send
   */
  #showCards(view, send) {
    const cards = part("cards");
    const before = cards.textContent;
    const ending = view.result ? cardsFor({ ...view, commands: [], notices: [] }, send) : [];
    show(cards, this.#trouble ? [this.#trouble, ...ending] : cardsFor(view, send));
    if (cards.textContent === before) return;
    const asks = cards.querySelector("button") && !view.moves.length;
    part(asks ? "cards" : "turn").scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} trouble */
  #showTrouble(trouble) {
    this.#trouble = trouble;
    if (!this.#latest) showDoor(trouble);
    else if (!this.#queue.length) this.#show(this.#latest);
  }

  #showClocks() {
    const seconds = this.#trouble ? 0 : (performance.now() - this.#heardAt) / 1000;
    if (this.#latest) showClocks(this.#latest, seconds);
  }

  /** @param {number[]} path */
  #play(path) {
    const view = this.#latest;
    if (view) this.#link.send({ type: "play", corner: view.to_move, moment: view.moment, path });
  }

  /**
   * Fills in what an offer leaves open.
   * @param {View} view
   * @param {Command} command
   */
  #send(view, command) {
    const { secret, name } = this.#link.ticket ?? {};
    if (command.type === "play") this.#play([]);
    else if (command.type === "sit") this.#link.send({ ...command, secret, name });
    else if (command.type === "resign") {
      const question = tr("Does {name} want to resign?", {
        name: nameOf(seatAt(view, command.corner)),
      });
      confirm(question, tr("Resign"), () => this.#link.send(command));
    } else this.#link.send(command);
  }
}

new Page().start();
