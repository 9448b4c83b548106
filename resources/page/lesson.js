// How to play at this table: three small pictures, and the rules in sentences.

import { RADIUS, SPACING, marble, placeOf, ring, star, trail } from "./art.js";
import { placesFor } from "./board.js";
import { element, shape } from "./dom.js";
import { ownSeat } from "./seats.js";
import { tr } from "./words.js";

/** @import { Point } from "./art.js" */
/** @import { Example, Explained, View } from "./protocol.js" */

/**
 * @param {string} caption
 * @param {Point[]} points that have to be in it
 * @param {Element[]} parts
 */
function figure(caption, points, parts) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const size = Math.max(right - left, bottom - top, 2 * SPACING) + 1.4 * SPACING;
  const viewBox = [(left + right - size) / 2, (top + bottom - size) / 2, size, size].join(" ");
  const picture = shape("svg", { viewBox, "aria-hidden": "true" }, ...parts);
  return element("figure", {}, picture, element("figcaption", {}, caption));
}

/**
 * @param {string} colour
 * @param {Point} point
 */
function marbleAt(colour, { x, y }) {
  const made = marble(colour);
  made.setAttribute("transform", `translate(${x} ${y})`);
  return made;
}

/**
 * @param {string} caption
 * @param {Example} example
 * @param {string} colour
 */
function moveFigure(caption, example, colour) {
  const [path, others] = example.map((holes) => holes.map(([x, y]) => placeOf(x, y, 0)));
  const patch = Array.from({ length: 169 }, (_, n) =>
    placeOf((n % 13) - 6, Math.floor(n / 13) - 7, 0),
  );
  return figure(caption, path, [
    ...patch.map((at) => ring(at, "dent", 0.25 * SPACING)),
    ...others.map((at) => marbleAt(colour === "yellow" ? "green" : "yellow", at)),
    trail(path, `drawn ${colour}`),
    marbleAt(colour, path[0]),
    ring(path[path.length - 1], `choice ${colour}`, 0.7 * RADIUS),
  ]);
}

/**
 * @param {View} view
 * @param {Explained} explained
 */
export function pictures(view, { examples: [step, chain] }) {
  const own = ownSeat(view) ?? view.seats[0];
  const { colour } = own.seat;
  const places = placesFor(view, own.corner);
  const points = [...places.values()];
  const reach = Math.max(...points.map(({ y }) => y)) * 0.45;
  const way = figure(tr("Get all your marbles across."), points, [
    ...star(places, [], own),
    ...own.home.flatMap((hole) => places.get(hole) ?? []).map((at) => marbleAt(colour, at)),
    trail(
      [
        { x: 0, y: reach },
        { x: 0, y: -reach },
      ],
      `drawn wide ${colour}`,
    ),
  ]);
  const isChain = chain?.[0].length > 2;
  const jump = isChain
    ? tr("Or jump over marbles, again and again.")
    : tr("Or jump over a marble.");
  const moves = [moveFigure(tr("Step to the next hole."), step, colour)];
  if (chain) moves.push(moveFigure(jump, chain, colour));
  return element("div", { class: "pictures" }, way, ...moves);
}

export const keysText = () =>
  tr(
    "Keys: the arrows move the cursor, N goes to the next choice, Enter picks it, and Esc lets go.",
  );

/**
 * @param {View} view
 * @param {Explained} explained
 */
export function rulesSheet(view, explained) {
  const { title, house_rule: houseRule, sentences } = explained;
  const items = sentences.map(([text, count]) => element("li", {}, tr(text, { count })));
  return [
    element("h2", {}, tr("Rules: {variant}", { variant: tr(title) })),
    ...(houseRule
      ? [element("p", { class: "card" }, tr("House rule: {rule}", { rule: houseRule }))]
      : []),
    pictures(view, explained),
    element("p", {}, tr("Tap a marble and then where it should go, or each landing. Or drag it.")),
    element("ul", { class: "rules" }, ...items),
    element("p", { class: "quiet" }, keysText()),
  ];
}
