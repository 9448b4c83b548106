// The list of players, team by team, and their clocks.

import { marbleIcon } from "./art.js";
import { element } from "./dom.js";
import { levelOf, nameOf, partnersOf, peopleAt, seatAt, teamName } from "./seats.js";
import { tr } from "./words.js";

/** @import { SeatView, View } from "./protocol.js" */

const LOW_SECONDS = 10;

/** @param {SeatView} seen */
export const clockOf = (seen) =>
  element("span", { class: "clock", "data-corner": seen.corner, "aria-live": "off" });

/**
 * @param {View} view
 * @param {SeatView} seen
 */
function rowOf(view, seen) {
  const isAway = view.members.some(
    ({ corner, is_present }) => corner === seen.corner && !is_present,
  );
  /** @type {Record<string, string>} */
  const out = { resigned: tr("resigned"), "out-of-time": tr("out of time"), fault: tr("failed") };
  const remarks = [
    seen.retired ? out[seen.retired] : seen.seat.computer && levelOf(seen.seat),
    seen.is_yours && tr("you"),
    isAway && tr("away"),
  ];
  return element(
    "li",
    seen.person.includes(view.to_move) && !view.result ? { "aria-current": "true" } : {},
    ...seen.person.map((corner) => marbleIcon(seatAt(view, corner).seat.colour)),
    element(
      "span",
      { class: "name" },
      `${seen.place ? `${seen.place}. ` : ""}${nameOf(seen.seat)}`,
    ),
    element("span", { class: "quiet" }, remarks.filter(Boolean).join(" · ")),
    clockOf(seen),
  );
}

/** @param {View} view */
export function playerLists(view) {
  const listOf = (/** @type {number[]} */ corners) =>
    element("ul", {}, ...peopleAt(view, corners).map((seen) => rowOf(view, seen)));
  if (!partnersOf(view, view.to_move).length)
    return [listOf(view.seats.map((seen) => seen.corner))];
  const sides = view.seats.filter(({ corner, side }) => corner === side[0]).map(({ side }) => side);
  return sides
    .sort((a, b) => teamName(a).localeCompare(teamName(b)))
    .map((side) => element("section", {}, element("h3", {}, teamName(side)), listOf(side)));
}

/**
 * @param {View} view the latest, whatever the board shows
 * @param {number} seconds since it came
 */
export function showClocks(view, seconds) {
  for (const shown of document.querySelectorAll(".clock")) {
    const { person, clock } = seatAt(view, Number(shown.getAttribute("data-corner")));
    if (clock === null) continue;
    const runs = view.clock_runs && person.includes(view.to_move);
    const left = Math.ceil(Math.max(0, clock - (runs ? seconds : 0)));
    shown.textContent = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    shown.classList.toggle("low", runs && left < LOW_SECONDS);
  }
}
