// Whose turn it is, the list of players, and their clocks.

import { dragon, marble } from "./art.js";
import { resultTitle } from "./cards.js";
import { element, part, shape, show } from "./dom.js";
import { levelOf, nameOf, seatAt, tr } from "./words.js";

/** @import { SeatView, View } from "./protocol.js" */

const LOW_SECONDS = 10;

/** @param {SeatView} seen */
const clockOf = (seen) =>
  element("span", { class: "clock", "data-corner": seen.corner, "aria-live": "off" });

/** @param {View} view */
export function showTurn(view) {
  const seen = seatAt(view, view.result?.winners[0] ?? view.to_move);
  let text = view.moves.length ? tr("Your turn") : tr("{name} is to move", { name: nameOf(seen) });
  if (view.notices.some((notice) => notice.kind === "free-seats") && !view.moves.length) {
    if (!seen.seat.name || seen.is_yours) text = tr("Waiting for the others");
  }
  if (view.result) text = resultTitle(view, view.result.winners);
  const isGoing = !view.result && text !== tr("Waiting for the others");
  const mood = view.result?.winners.length ? "win" : "turn";
  part("turn").replaceChildren(
    dragon(seen, mood),
    element("h1", {}, text),
    ...(isGoing ? [clockOf(seen)] : []),
  );
  document.title = view.moves.length ? `${tr("Your turn")} – QtCheckers` : "QtCheckers";
}

/** @param {View} view */
export function showPlayers(view) {
  const rows = view.seats.map((seen) => {
    const isToMove = seen.corner === view.to_move && !view.result;
    const icon = shape(
      "svg",
      { class: "marble-icon", viewBox: "-20 -20 42 42" },
      marble(seen.seat.colour),
    );
    const mates = view.seats.filter((other) => other !== seen && seen.side.includes(other.corner));
    const remarks = [
      seen.seat.computer ? levelOf(seen) : "",
      seen.is_yours ? tr("you") : "",
      mates.length ? `+ ${mates.map(nameOf).join(", ")}` : "",
    ];
    return element(
      "li",
      isToMove ? { "aria-current": "true" } : {},
      icon,
      element("span", { class: "name" }, `${seen.place ? `${seen.place}. ` : ""}${nameOf(seen)}`),
      element("span", { class: "quiet" }, remarks.filter(Boolean).join(" · ")),
      clockOf(seen),
    );
  });
  show(part("players"), rows);
}

/**
 * @param {View} view the latest, whatever the board shows
 * @param {number} seconds since it came
 */
export function showClocks(view, seconds) {
  for (const shown of document.querySelectorAll(".clock")) {
    const { corner, clock } = seatAt(view, Number(shown.getAttribute("data-corner")));
    if (clock === null) continue;
    const runs = view.clock_runs && corner === view.to_move;
    const left = Math.ceil(Math.max(0, clock - (runs ? seconds : 0)));
    shown.textContent = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    shown.classList.toggle("low", runs && left < LOW_SECONDS);
  }
}
