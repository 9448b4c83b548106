// Who is who in a view, and what they are called.

import { listed, tr } from "./words.js";

/** @import { Seat, View } from "./protocol.js" */

/**
 * @param {View} view
 * @param {number | null | undefined} corner
 */
export const seatAt = (view, corner) =>
  view.seats.find((seen) => seen.corner === corner) ?? view.seats[0];

/** @param {View} view */
export const ownSeat = (view) => view.seats.find((seen) => seen.is_yours);

/**
 * One seat for each person, whatever their colours.
 * @param {View} view
 * @param {number[]} corners
 */
export const peopleAt = (view, corners) =>
  view.seats.filter((seen) => corners.includes(seen.corner) && seen.person[0] === seen.corner);

/**
 * @param {View} view
 * @param {number[]} corners
 */
export const namesAt = (view, corners) =>
  listed(peopleAt(view, corners).map((seen) => nameOf(seen.seat)));

/**
 * The others of that seat's team.
 * @param {View} view
 * @param {number | null | undefined} corner
 */
export function partnersOf(view, corner) {
  const { side, person } = seatAt(view, corner);
  return side.filter((other) => !person.includes(other));
}

/**
 * @param {View} view
 * @param {number | undefined} number
 */
export const memberName = (view, number) =>
  view.members.find((member) => member.number === number)?.name || tr("Someone");

/** @param {Seat} seat */
export function nameOf(seat) {
  /** @type {Record<string, string>} */
  const colours = {
    red: tr("Red"),
    green: tr("Green"),
    blue: tr("Blue"),
    orange: tr("Orange"),
    purple: tr("Purple"),
    yellow: tr("Yellow"),
  };
  return seat.name || colours[seat.colour];
}

/** @param {Seat} seat */
export function levelOf(seat) {
  const levels = new Map([
    ["novice", tr("Novice")],
    ["casual", tr("Casual")],
    ["club", tr("Club")],
    ["expert", tr("Expert")],
    ["master", tr("Master")],
    ["level", tr("Level {number}", { number: seat.options.step ?? "" })],
  ]);
  return levels.get(seat.strategy) ?? seat.strategy;
}

/** @param {number[]} side A sits at the bottom of an unturned board */
export const teamName = (side) =>
  tr("Team {letter}", { letter: "ABC"[Math.min(...side.map((corner) => (corner + 3) % 6))] });

/**
 * @param {View} view
 * @param {number[]} side
 */
export const sideName = (view, side) =>
  partnersOf(view, side[0]).length ? teamName(side) : namesAt(view, side);
