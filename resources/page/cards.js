// The words for a view's notices and its result. One card asks at a time, so that it is in view.

import { marbleIcon } from "./art.js";
import { button, element } from "./dom.js";
import { resultReasons } from "./ending.js";
import { levelOf, memberName, nameOf, namesAt, ownSeat, partnersOf, seatAt } from "./seats.js";
import { listed, tr } from "./words.js";

/** @import { Command, Notice, Send, View } from "./protocol.js" */
/** @typedef {[caption: string | (string | Node)[], command: Command | undefined]} Choice */
/** @typedef {{title?: string, text?: string, choices?: Choice[], tone?: string}} Card */

/**
 * @param {Card} card
 * @param {Send} send
 */
export function drawCard({ title, text, choices = [], tone = "" }, send) {
  const made = element("section", { class: `card ${tone}` });
  if (title) made.append(element("h2", {}, title));
  if (text) made.append(element("p", {}, text));
  const buttons = buttonsFor(choices, send, tone === "seats" ? "" : "main");
  if (buttons.length) made.append(element("div", { class: "buttons" }, ...buttons));
  return made;
}

/**
 * Those that the table offers.
 * @param {Choice[]} choices
 * @param {Send} send
 */
export function buttonsFor(choices, send, role = "") {
  const offered = choices.flatMap(([caption, command]) => (command ? [{ caption, command }] : []));
  return offered.map(({ caption, command }, n) =>
    button(caption, () => send(command), n ? "" : role),
  );
}

/**
 * @param {View} view
 * @param {string} type
 * @param {string} [topic]
 */
export const offer = (view, type, topic) =>
  view.commands.find((command) => command.type === type && command.topic === topic);

/**
 * @param {View} view
 * @param {Notice} notice
 * @returns {Card}
 */
function request(view, { corners, detail, choices }) {
  const seat = nameOf(seatAt(view, corners[0]).seat);
  const name = memberName(view, view.proposal?.member);
  /** @type {Record<string, string>} */
  const titles = {
    undo: tr("{name} asks to take a move back", { name: seat }),
    rematch: tr("{name} asks for a rematch", { name: seat }),
    "play-on": tr("{name} asks to play on", { name: seat }),
    seat: tr("{name} asks for the seat of {seat}", { name, seat }),
    start: tr("A new game is ready"),
  };
  const [title, [first, second]] = [titles[detail], choices];
  if (!first?.accepts) {
    const names = listed(view.proposal?.waiting_for.map((n) => memberName(view, n)) ?? []);
    const text = names ? tr("Waiting for {names}.", { names }) : tr("Waiting for the others.");
    return {
      title,
      text,
      choices: [[tr("Withdraw"), first?.type === "answer" ? first : undefined]],
    };
  }
  const [yes, no] =
    detail === "start" ? [tr("Play"), tr("Sit this one out")] : [tr("Accept"), tr("Decline")];
  return {
    title,
    choices: [
      [yes, first],
      [no, second],
    ],
  };
}

/**
 * @param {View} view
 * @param {Notice} notice
 * @returns {Card}
 */
function seats(view, { corners, detail, choices }) {
  if (ownSeat(view)) return { text: tr("Free seats: {names}.", { names: namesAt(view, corners) }) };
  /** @type {Choice[]} */
  const offered = choices.map((command) => {
    const { seat, corner } = seatAt(view, command.corner);
    const isHeld = view.members.some((member) => member.corner === corner);
    const names = namesAt(view, partnersOf(view, corner));
    const name = nameOf(seat);
    const caption = isHeld
      ? tr("Ask for the seat of {name}", { name })
      : tr("Play {name}", { name });
    const team = names ? [element("small", {}, tr("with {names}", { names }))] : [];
    return [
      [marbleIcon(seat.colour), element("span", {}, element("span", {}, caption), ...team)],
      command,
    ];
  });
  if (detail === "yours")
    return { title: tr("Your seat is waiting"), choices: offered, tone: "seats yours" };
  return { title: tr("Take a seat"), choices: offered, tone: "seats" };
}

/**
 * @param {View} view
 * @param {Notice} notice
 * @returns {Card | null}
 */
function wordsFor(view, notice) {
  const { kind, corners, choices } = notice;
  const { seat } = seatAt(view, corners[0]);
  const again = choices.find((command) => command.type === "pause");
  switch (kind) {
    case "proposal":
      return request(view, notice);
    case "declined":
      return { text: tr("Your request wasn't accepted.") };
    case "host-elsewhere":
      return { text: tr("The host has left the board for a moment") };
    case "free-seats":
      return seats(view, notice);
    case "away":
      return {
        title: tr("{name} is away", { name: nameOf(seat) }),
        choices: [[tr("Let the computer play meanwhile"), choices[0]]],
      };
    case "fault":
    case "house-rule": {
      const failed = kind === "fault" ? levelOf(seat) : tr("The house rule");
      const title = tr("{strategy} has failed", { strategy: failed });
      return { title, choices: [[tr("Try again"), again]], tone: "bad" };
    }
    case "last-round":
      return { text: tr("This is the last round") };
  }
  return null;
}

/**
 * What the notices don't say about this guest's own place.
 * @param {View} view
 * @returns {Card[]}
 */
function remarks(view) {
  const own = ownSeat(view);
  const names = listed(view.last_winners.map(nameOf));
  const texts = names ? [tr("Won the last game: {names}.", { names })] : [];
  const isOffered = view.notices.some(({ kind }) => kind === "free-seats" || kind === "proposal");
  if (!own && !isOffered && !view.result) texts.push(tr("The table is full, so you are watching."));
  if (own && !view.result && own.person.every((corner) => seatAt(view, corner).excused)) {
    const left = partnersOf(view, own.corner).filter((corner) => !seatAt(view, corner).excused);
    const text = tr("You have finished! Now you move the marbles of {names}.", {
      names: namesAt(view, left),
    });
    texts.push(left.length ? text : tr("You have finished!"));
  }
  return texts.map((text) => ({ text }));
}

/**
 * @param {View} view
 * @returns {Card[]}
 */
export function cardsFor(view) {
  const cards = view.notices.flatMap((notice) => wordsFor(view, notice) ?? []);
  if (view.result) {
    /** @type {Choice[]} */
    const choices = [
      [tr("Play again"), offer(view, "propose", "rematch")],
      [tr("Play on"), offer(view, "propose", "play-on")],
    ];
    cards.unshift({ text: resultReasons(view), choices, tone: "ending" });
  }
  const asking = cards.filter(({ choices = [] }) => choices.some(([, command]) => command));
  const telling = [...cards.filter((card) => !asking.includes(card)), ...remarks(view)];
  const said = telling.map(({ title, text }) => [title, text].filter(Boolean).join(". "));
  return [...said.slice(0, 2).map((text) => ({ text, tone: "note" })), ...asking.slice(0, 1)];
}
