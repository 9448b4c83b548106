// The words for a view's notices and its result, and the buttons for its commands.

import { dragon } from "./art.js";
import { button, element } from "./dom.js";
import { levelOf, listed, nameOf, namesAt, seatAt, tr } from "./words.js";

/** @import { Command, Notice, View } from "./protocol.js" */
/** @typedef {(command: Command) => void} Send */
/** @typedef {[caption: string, command: Command | undefined]} Choice */

/**
 * @param {string} title
 * @param {string} text
 * @param {Element[]} buttons
 */
export function card(title, text = "", buttons = [], tone = "") {
  const made = element("section", { class: `card ${tone}` }, element("h2", {}, title));
  if (text) made.append(element("p", {}, text));
  if (buttons.length) made.append(element("div", { class: "buttons" }, ...buttons));
  return made;
}

/**
 * Those that the table offers.
 * @param {Choice[]} choices
 * @param {Send} send
 */
function buttonsFor(choices, send, role = "main") {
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
const offer = (view, type, topic) =>
  view.commands.find((c) => c.type === type && c.topic === topic);

/**
 * @param {View} view
 * @param {Notice} notice
 * @returns {[string, string?, Choice[]?, string?] | null} its title, text, choices and tone
 */
function wordsFor(view, { kind, corners, detail, choices }) {
  const name = nameOf(seatAt(view, corners[0]));
  switch (kind) {
    case "proposal": {
      /** @type {Record<string, string>} */
      const titles = {
        undo: tr("{name} asks to take a move back", { name }),
        rematch: tr("{name} asks for a rematch", { name }),
        "play-on": tr("{name} asks to play on for places", { name }),
      };
      if (choices.length < 2) {
        return [titles[detail], tr("Waiting for the others."), [[tr("Withdraw"), choices[0]]]];
      }
      return [
        titles[detail],
        "",
        [
          [tr("Accept"), choices[0]],
          [tr("Decline"), choices[1]],
        ],
      ];
    }
    case "free-seats": {
      if (view.seats.some((seen) => seen.is_yours)) {
        const names = listed(namesAt(view, corners));
        return [tr("Waiting for the others"), tr("Free seats: {names}.", { names })];
      }
      /** @type {Choice[]} */
      const seats = choices.map((c) => [
        tr("Play {name}", { name: nameOf(seatAt(view, c.corner)) }),
        c,
      ]);
      return [tr("Take a seat"), tr("Or stay as you are, and watch."), seats];
    }
    case "away": {
      /** @type {Choice} */
      const standIn = [tr("Let the computer play meanwhile"), choices[0]];
      return [tr("{name} is away", { name }), tr("You can wait for them."), [standIn]];
    }
    case "fault": {
      const title = tr("{strategy} has failed", { strategy: levelOf(seatAt(view, corners[0])) });
      return [title, detail, [[tr("Try again"), choices.find((c) => c.type === "pause")]], "bad"];
    }
    case "house-rule":
      return [tr("The game is paused"), detail, [], "bad"];
    case "paused":
      return [tr("The game is paused")];
    case "last-round":
      return [tr("This is the last round")];
  }
  return null;
}

/**
 * @param {View} view
 * @param {number[]} winners
 */
export function resultTitle(view, winners) {
  const people = namesAt(view, winners);
  const sides = new Set(winners.map((corner) => seatAt(view, corner).side.join())).size;
  if (!sides) return tr("Nobody wins.");
  if (people.length === 1) return tr("{name} wins!", { name: people[0] });
  if (sides === 1) return tr("{names} win as a team!", { names: listed(people) });
  if (people.length > sides) return tr("A tie between the teams!");
  return tr("{names} share the win!", { names: listed(people) });
}

/**
 * @param {View} view
 * @param {Send} send
 */
export function cardsFor(view, send) {
  const cards = view.notices.flatMap((notice) => {
    const [title, text, choices = [], tone] = wordsFor(view, notice) ?? [""];
    return title ? [card(title, text, buttonsFor(choices, send), tone)] : [];
  });
  if (!view.result) return cards;
  /** @type {Choice[]} */
  const choices = [
    [tr("Play again"), offer(view, "propose", "rematch")],
    [tr("Play on for places"), offer(view, "propose", "play-on")],
  ];
  const { winners, rounds } = view.result;
  const length = tr("Rounds played: {count}", { count: rounds });
  const ending = card(resultTitle(view, winners), length, buttonsFor(choices, send), "ending");
  ending.prepend(
    element("div", {}, ...winners.map((corner) => dragon(seatAt(view, corner), "win"))),
  );
  return [...cards, ending];
}

/**
 * @param {View} view
 * @param {Send} send
 */
export function controlsFor(view, send) {
  const mayPass = view.moves.some((path) => !path.length);
  const isOurs = (/** @type {Command} */ c) => seatAt(view, c.corner).is_yours;
  const standsIn = (/** @type {Command} */ c) => seatAt(view, c.corner).seat.computer;
  /** @type {Choice[]} */
  const choices = [
    [tr("Pass"), mayPass ? offer(view, "play") : undefined],
    [
      tr("Take the seat myself"),
      view.commands.find((c) => c.type === "hand-over" && isOurs(c) && standsIn(c)),
    ],
    [tr("Undo"), view.result ? undefined : offer(view, "propose", "undo")],
    [tr("Resign"), offer(view, "resign")],
  ];
  return buttonsFor(choices, send, "");
}
