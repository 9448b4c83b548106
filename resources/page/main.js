// A guest's page. It holds no rules: it shows each view, and sends back what the view offers.

import { addGradients, loadDragons } from "./art.js";
import { Board } from "./board.js";
import { buttonsFor, cardsFor, drawCard, offer } from "./cards.js";
import { Chat, remark } from "./chat.js";
import { button, element, ignoreDoubleTaps, part, show } from "./dom.js";
import {
  closeSheet,
  confirm,
  languageChoice,
  nameForm,
  openSheet,
  options,
  showDoor,
} from "./forms.js";
import { allowSound, callIfWanted, headingOf, showHeading } from "./heading.js";
import { keysText, pictures, rulesSheet } from "./lesson.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { Picker } from "./picker.js";
import { playerLists, showClocks } from "./players.js";
import { Replay } from "./replay.js";
import { nameOf, ownSeat, seatAt } from "./seats.js";
import { language, loadLanguages, tr } from "./words.js";

/** @import { Choice } from "./cards.js" */
/** @import { Command, Explained, News, Refused, View } from "./protocol.js" */

const TICK_MILLISECONDS = 250;

/** Owns the parts, and what the table has last said. `#refresh` shows all that follows from it. */
class Page {
  /** @type {View | null} */
  #latest = null;
  /** @type {Explained | null} */
  #explained = null;
  /** @type {Refused | null} */
  #farewell = null;
  #isCutOff = false;
  #heardAt = 0;
  #entry = ""; // what it shows, so that a name that is being typed stays
  #nameProblem = "";
  #link = new Link({
    hear: (news) => this.#hear(news),
    dropped: () => this.#drop(),
    givenBack: ({ text }) => text && this.#chat.takeBack(text),
  });
  #chat = new Chat((command) => this.#send(command));
  #board = new Board(/** @type {SVGSVGElement} */ (document.querySelector("#board")));
  #replay = new Replay(
    this.#board,
    (question) => this.#link.ask(question),
    () => this.#refresh(),
  );
  #picker = new Picker(this.#board, {
    ask: (question) => this.#link.ask(question),
    play: (path) => this.#play(path),
    changed: () => this.#refresh(),
    explain: () => this.#explainWaiting(),
    speak: (text) => (part("speech").textContent = text),
  });

  async start() {
    await Promise.all([loadDragons(), loadLanguages()]);
    document.body.classList.toggle("symbols", Boolean(recall("symbols")));
    addGradients();
    ignoreDoubleTaps();
    addEventListener("hashchange", () => location.reload());
    addEventListener("click", allowSound);
    addEventListener("keydown", (event) => this.#press(event));
    setInterval(() => this.#showClocks(), TICK_MILLISECONDS);
    if (this.#link.code) this.#link.join();
    this.#refresh();
  }

  /** @param {News} news */
  #hear(news) {
    if (news.type === "view") this.#follow(news);
    else if (news.type === "traced") this.#picker.hear(news);
    else if (news.type === "recalled") this.#replay.recall(news);
    else if (news.type === "explained") this.#explained = news;
    else if (news.type === "refused" && news.is_final) this.#farewell = news;
    else if (news.type === "refused") {
      if (!news.id) this.#picker.hear(null);
      if (this.#link.ticket.name === null) this.#nameProblem = news.reason;
      else remark(tr(news.reason), "bad");
    } else if (news.type === "hinted" && news.moment === this.#latest?.moment) {
      this.#picker.hint = news.path;
      remark(tr(news.purpose));
    }
    this.#refresh();
  }

  /** @param {View} view */
  #follow(view) {
    const [before, { ticket }] = [this.#latest, this.#link];
    const isOther = view.game !== before?.game || view.variant !== before.variant;
    if (isOther || !this.#explained) this.#link.ask({ type: "explain" });
    const own = view.members.find(({ number }) => view.yours.includes(number))?.name;
    if (own && own !== ticket.name) {
      remember("name", (ticket.name = own));
      this.#link.keep();
    }
    [this.#latest, this.#heardAt, this.#isCutOff] = [view, performance.now(), false];
    if (ownSeat(view) && before && !ownSeat(before)) part("board").focus({ preventScroll: true });
    callIfWanted(view);
    this.#replay.add(view);
  }

  #drop() {
    this.#isCutOff = true;
    this.#refresh();
  }

  #refresh() {
    const [latest, shown] = [this.#latest, this.#replay.shown];
    if (!latest || !shown || this.#link.ticket.name === null) {
      this.#showDoor();
      return;
    }
    const isNew = part("table").hidden;
    const isOut = this.#isCutOff || Boolean(this.#farewell);
    const isPlaying = this.#link.ticket.unanswered.some(({ type }) => type === "play");
    const mayMove = latest.moves.length > 0 && !(isOut || isPlaying || this.#replay.isBehind);
    [part("entry").hidden, part("table").hidden] = [true, false];
    part("table").classList.toggle("cut-off", isOut);
    this.#picker.offer(mayMove ? latest : null);
    this.#chat.show(latest.chat, this.#link.ticket.unanswered);
    this.#showHeading(shown, isOut, mayMove);
    this.#showCards(shown);
    show(part("controls"), isOut ? [] : this.#controls(latest, mayMove));
    const isBeginner = !recall(`moved ${latest.variant}`) && !latest.result;
    show(part("lesson"), isBeginner && this.#explained ? [pictures(latest, this.#explained)] : []);
    show(part("players"), playerLists(shown));
    show(part("tools"), this.#tools(shown));
    part("keys").textContent = keysText();
    this.#board.svg.setAttribute("aria-label", keysText());
    this.#showClocks();
    if (isNew)
      (part("cards").querySelector("button") ?? part("board")).focus({ preventScroll: true });
  }

  /** The name is asked for only once the link has proved right. */
  #showDoor() {
    const [view, explained] = [this.#latest, this.#explained];
    let text = this.#isCutOff ? tr("The connection is lost") : tr("Connecting…");
    if (view && explained) text = tr("You are invited to a game of Chinese Checkers.");
    if (this.#farewell) text = tr(this.#farewell.reason);
    if (!this.#link.code) text = tr("Ask the host for the link to the table.");
    const entry = [text, language, this.#nameProblem].join();
    if (entry === this.#entry) return;
    const typed = part("entry").querySelector("input")?.value ?? recall("name") ?? "";
    /** @type {Element[]} */
    const parts = [element("p", {}, text)];
    if (view && explained && !this.#farewell) {
      const form = nameForm(typed, tr("Join"), (name) => this.#giveName(name));
      const problem = element("p", { class: "alarm" }, tr(this.#nameProblem));
      parts.push(pictures(view, explained), form, problem);
    }
    this.#entry = entry;
    showDoor(
      ...parts,
      languageChoice(() => this.#refresh()),
    );
    part("entry").querySelector("input")?.focus({ preventScroll: true });
  }

  /** @param {string} name */
  #giveName(name) {
    const naming = this.#latest && offer(this.#latest, "set-name");
    if (naming && name) this.#link.send({ ...naming, name });
    else if (this.#link.ticket.name === null) this.#link.ticket.name = "";
    this.#refresh();
  }

  /**
   * @param {View} view
   * @param {boolean} isOut
   * @param {boolean} mayMove
   */
  #showHeading(view, isOut, mayMove) {
    const { back, mover } = this.#replay;
    const name = nameOf(seatAt(view, mover).seat);
    let text = mover === null ? headingOf(view, mayMove) : tr("{name} moves", { name });
    if (back) {
      const number = view.move_count - back;
      text = number ? tr("Move {number}: {name}", { number, name }) : tr("Start");
    }
    if (isOut) text = this.#farewell ? tr("You have left the table") : tr("The connection is lost");
    showHeading(view, text, mover, isOut ? "bad" : mayMove ? "own" : "");
  }

  /** @param {View} view */
  #showCards(view) {
    let cards = cardsFor(view);
    const ending = view.result ? cardsFor({ ...view, commands: [], notices: [] }) : [];
    if (this.#farewell) {
      /** @type {Choice} */
      const again = [tr("Try again"), { type: "hello" }];
      cards = [...ending, { title: tr(this.#farewell.reason), choices: [again], tone: "bad" }];
    } else if (this.#isCutOff) {
      cards = [...ending, { text: tr("Trying to get back to your seat…"), tone: "bad note" }];
    }
    part("table").classList.toggle("asking", cards.length > 0);
    show(
      part("cards"),
      cards.map((card) => drawCard(card, (command) => this.#send(command))),
    );
  }

  /**
   * @param {View} view
   * @param {boolean} mayMove
   */
  #controls(view, mayMove) {
    const picker = this.#picker;
    if (this.#replay.back)
      return [button(tr("Back to the game"), () => this.#replay.step(Infinity), "main")];
    if (picker.path.length > 1) {
      const done = button(tr("Done"), () => picker.end(), "main");
      done.disabled = !picker.canEnd;
      return [button(tr("Cancel"), () => picker.clear()), done];
    }
    const back = view.commands.find(
      ({ type, corner }) => type === "hand-over" && corner === ownSeat(view)?.corner,
    );
    const mayPass = mayMove && view.moves.some((path) => !path.length);
    /** @type {Choice[]} */
    const choices = [
      [tr("Take the seat myself"), ownSeat(view)?.seat.computer ? back : undefined],
      [tr("Pass"), mayPass ? offer(view, "play") : undefined],
      [tr("Hint"), mayMove ? offer(view, "ask-hint") : undefined],
    ];
    const buttons = buttonsFor(choices, (command) => this.#send(command));
    const next = picker.path.length
      ? tr("Now tap where it should go.")
      : tr("Tap one of your marbles.");
    return mayMove ? [element("p", {}, next), ...buttons] : buttons;
  }

  /** @param {View} view */
  #tools(view) {
    const [back, forward] = [-1, 1].map((moves) =>
      button(moves < 0 ? "‹" : "›", () => this.#replay.step(moves), "step"),
    );
    back.setAttribute("aria-label", tr("Previous move"));
    forward.setAttribute("aria-label", tr("Next move"));
    [back.disabled, forward.disabled] = [this.#replay.back === view.move_count, !this.#replay.back];
    const { unread } = this.#chat;
    return [
      back,
      forward,
      button(tr("Rules"), () => this.#explained && openSheet(rulesSheet(view, this.#explained))),
      button(
        unread ? `${tr("Chat")} ${unread}` : tr("Chat"),
        () => this.#openChat(),
        unread ? "main" : "",
      ),
      button(tr("More"), () => this.#openMore()),
    ];
  }

  #openChat() {
    openSheet(this.#chat.sheet());
    this.#chat.scrollToEnd();
    this.#refresh();
  }

  #openMore() {
    const view = this.#latest;
    if (!view) return;
    /** @type {Choice[]} */
    const choices = [
      [tr("Undo"), view.result ? undefined : offer(view, "propose", "undo")],
      [tr("Stand up"), offer(view, "stand")],
      [tr("Resign"), offer(view, "resign")],
    ];
    const andClose = (/** @type {() => void} */ act) => [closeSheet(), act()];
    const isOpen = view.notices.some(({ kind }) => kind === "browsers");
    openSheet([
      element("h2", {}, tr("Table")),
      element("div", { class: "players" }, ...playerLists(view)),
      nameForm(this.#link.ticket.name ?? "", tr("Change name"), (name) =>
        andClose(() => this.#giveName(name)),
      ),
      element(
        "div",
        { class: "buttons" },
        ...buttonsFor(choices, (command) => andClose(() => this.#send(command))),
      ),
      options(() => [this.#refresh(), this.#replay.step(0), this.#openMore()]),
      element("p", { class: "quiet" }, isOpen ? tr("Open to browsers, unencrypted") : ""),
    ]);
  }

  #showClocks() {
    const seconds = this.#isCutOff ? 0 : (performance.now() - this.#heardAt) / 1000;
    if (this.#latest) showClocks(this.#latest, seconds);
  }

  /** For a tap on the board while no move can be made. */
  #explainWaiting() {
    const view = this.#latest;
    if (!view) return;
    let text = view.waits.length ? headingOf(view, false) : tr("It is not your turn.");
    if (view.moves.length) text = tr("One moment: the board is catching up.");
    if (!ownSeat(view)) text = tr("You are watching, and have no marbles.");
    if (view.result) text = tr("The game is over.");
    if (this.#replay.back) text = tr("You are looking at an earlier move.");
    remark(this.#isCutOff || this.#farewell ? tr("The connection is lost") : text, "bad");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !part("sheet").hidden) closeSheet();
    if (event.ctrlKey || event.metaKey || event.altKey || part("table").hidden) return;
    const isForButton = target.closest("button") && ["Enter", " "].includes(event.key);
    if (part("sheet").hidden && !isForButton && this.#picker.press(event)) {
      event.preventDefault();
      part("board").focus({ preventScroll: true });
      this.#board.svg.classList.add("by-keys");
    }
  }

  /** @param {number[]} path */
  #play(path) {
    const view = this.#latest;
    if (!view) return;
    remember(`moved ${view.variant}`, true);
    this.#link.send({ type: "play", corner: view.to_move, moment: view.moment, path });
  }

  /**
   * Fills in what an offer leaves open.
   * @param {Command} command
   */
  #send(command) {
    const link = this.#link;
    const { secret, name } = link.ticket;
    const go = () => link.send(command);
    if (command.type === "play") this.#play([]);
    else if (command.type === "ask-hint") link.ask(command);
    else if (command.type === "sit") link.send({ ...command, secret, name: name ?? "" });
    else if (command.type === "resign") confirm(tr("Do you want to resign?"), tr("Resign"), go);
    else if (command.type === "stand") confirm(tr("Give up your seat?"), tr("Stand up"), go);
    else if (command.type === "hello") {
      [this.#farewell, this.#isCutOff] = [null, true];
      link.join();
    } else go();
    this.#refresh();
  }
}

document.documentElement.toggleAttribute("data-runs", "ListFormat" in Intl);
if ("ListFormat" in Intl) new Page().start();
