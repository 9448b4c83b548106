// The empty board, the marbles and the dragons, as the window draws them.

import { shape } from "./dom.js";
import { tr } from "./words.js";

/** @import { SeatView } from "./protocol.js" */
/** @typedef {{x: number, y: number}} Point */

export const SPACING = 40;
export const RADIUS = 0.43 * SPACING;

/** @type {Record<string, [number, number[], number]>} a symbol's corners, radii and turn */
const SYMBOLS = {
  red: [24, [0.36], 0],
  green: [3, [0.52], 0],
  blue: [4, [0.48], 0.5],
  orange: [10, [0.6, 0.25], 0],
  purple: [12, [0.55, 0.2, 0.55], 0.5],
  yellow: [4, [0.6, 0.38], 0],
};

/** @type {Record<string, Element>} */
const dragons = {};

export async function loadDragons() {
  for (const name of ["human", "computer"]) {
    const text = await (await fetch(`${name}.svg`)).text();
    dragons[name] = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  }
}

/**
 * @param {SeatView} seen
 * @param {"idle" | "turn" | "win"} mood
 */
export function dragon({ seat }, mood) {
  const parts = dragons[seat.computer ? "computer" : "human"].children;
  const terms = { viewBox: "0 0 120 120", "data-mood": mood, "aria-hidden": "true" };
  const copies = Array.from(parts, (drawn) => drawn.cloneNode(true));
  return shape("svg", { class: `dragon ${seat.colour}`, ...terms }, ...copies);
}

/** @param {string} colour */
export function marble(colour) {
  const [corners, radii, turn] = SYMBOLS[colour];
  const points = Array.from({ length: corners }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / corners;
    const reach = RADIUS * radii[n % radii.length];
    return `${Math.sin(angle) * reach},${-Math.cos(angle) * reach}`;
  });
  return shape(
    "g",
    { class: `marble ${colour}` },
    shape("circle", { class: "shade", cx: 2, cy: 3, r: RADIUS }),
    shape("circle", { class: "glass", r: RADIUS }),
    shape("circle", { r: RADIUS, fill: "url(#gleam)" }),
    shape("ellipse", { cx: -6, cy: -8.5, rx: 3, ry: 2.3, fill: "#fff", opacity: 0.9 }),
    shape("polygon", { class: "sign", points: points.join(" ") }),
  );
}

/** @param {string} colour */
export const marbleIcon = (colour) =>
  shape("svg", { class: "icon", viewBox: "-20 -20 42 42", "aria-hidden": "true" }, marble(colour));

/**
 * @param {number} column
 * @param {number} row
 * @param {number} angle by which the board is turned
 */
export function placeOf(column, row, angle) {
  const [x, y] = [SPACING * (column + row / 2), (SPACING * row * Math.sqrt(3)) / 2];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = [x * cos - y * sin, x * sin + y * cos].map((v) => Math.round(v * 10) / 10);
  return { x: turned[0], y: turned[1] };
}

/**
 * A move's way: a dot where it began, and an arrowhead before its end.
 * @param {Point[]} points
 * @param {string} role
 */
export function trail(points, role) {
  const [from, to] = points.slice(-2);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const short = 1 - (RADIUS + 4) / gap(from, to);
  const end = { x: from.x + (to.x - from.x) * short, y: from.y + (to.y - from.y) * short };
  const line = [...points.slice(0, -1), end].map(({ x, y }) => `${x},${y}`).join(" ");
  const transform = `translate(${end.x} ${end.y}) rotate(${angle})`;
  return shape(
    "g",
    { class: `trail ${role}` },
    shape("polyline", { points: line }),
    ring(points[0], "", 5),
    shape("path", { d: "M4 0L-7 -6V6Z", transform }),
  );
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point} point
 * @param {string} role
 * @param {number} radius
 */
export const ring = ({ x, y }, role, radius) =>
  shape("circle", { class: role, cx: x, cy: y, r: radius });

/**
 * Joins all neighbours, and fills the triangles between them: so any set of holes has a shape.
 * @param {Point[]} points
 */
function mesh(points) {
  const near = (/** @type {Point} */ a, /** @type {Point} */ b) => gap(a, b) < 1.1 * SPACING;
  const strokes = points.map((a, first) => {
    const later = points.slice(first + 1).filter((b) => near(a, b));
    const lines = later.map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`);
    const faces = later.flatMap((b, second) =>
      later
        .slice(second + 1)
        .filter((c) => near(b, c))
        .map((c) => `M${a.x} ${a.y}L${b.x} ${b.y}L${c.x} ${c.y}Z`),
    );
    return [`M${a.x} ${a.y}h0`, ...lines, ...faces].join("");
  });
  return strokes.join("");
}

/**
 * @param {string} id
 * @param {Record<string, number>} centre
 * @param {[number, string, number][]} stops each an offset, a colour and an opacity
 */
function gradient(id, centre, stops) {
  const made = stops.map(([offset, colour, opacity]) =>
    shape("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return shape("radialGradient", { id, ...centre }, ...made);
}

/**
 * The target is a whole area with a rim, so that its holes don't look like choices.
 * @param {Map<number, Point>} places
 * @param {SeatView[]} seats
 * @param {SeatView} [aiming]
 */
export function star(places, seats, aiming) {
  const area = (/** @type {number[]} */ holes, /** @type {string} */ role) =>
    shape("path", { class: role, d: mesh(holes.flatMap((hole) => places.get(hole) ?? [])) });
  const whole = [...places.keys()];
  const rim = aiming ? [`target ${aiming.seat.colour}`, "ground inner"] : [];
  return [
    area(whole, "edge"),
    area(whole, "ground"),
    ...rim.map((role) => area(aiming?.target ?? [], role)),
    ...seats.map(({ home, seat }) => area(home, `home ${seat.colour}`)),
  ];
}

/**
 * Beside the target's tip.
 * @param {Point[]} target
 * @param {string} colour
 */
function flag(target, colour) {
  const reach = (/** @type {Point} */ { x, y }) => Math.hypot(x, y);
  const tip = target.reduce((a, b) => (reach(a) > reach(b) ? a : b));
  const isUpright = Math.abs(tip.x) < SPACING;
  const x = isUpright ? 1.15 * SPACING : tip.x - (tip.x > 0 ? 2.3 : 0.3) * SPACING;
  const y = tip.y + (isUpright ? (tip.y < 0 ? 0.25 : 0.1) : Math.sign(tip.y) * 1.3) * SPACING;
  const name = shape("text", { x: 24, y: 6 });
  name.textContent = tr("Target");
  const pennant = shape("path", { d: "M0 12V-18L19 -10L0 -2" });
  return shape("g", { class: `flag ${colour}`, transform: `translate(${x} ${y})` }, pennant, name);
}

/** Every picture uses these, so they stay in sight whatever is hidden. */
export function addGradients() {
  const gleam = gradient("gleam", { cx: 0.36, cy: 0.3, r: 0.75 }, [
    [0, "#fff", 0.55],
    [0.45, "#fff", 0],
    [0.6, "#000", 0],
    [1, "#000", 0.45],
  ]);
  const hollow = gradient("hollow", { cx: 0.64, cy: 0.68, r: 0.75 }, [
    [0, "#000", 0.16],
    [0.55, "#000", 0.32],
    [1, "#000", 0.66],
  ]);
  document.body.append(shape("svg", { id: "gradients", "aria-hidden": "true" }, gleam, hollow));
}

/**
 * @param {Map<number, Point>} places
 * @param {SeatView[]} seats
 * @param {number} radius of the disc
 * @param {SeatView} [aiming]
 */
export function emptyBoard(places, seats, radius, aiming) {
  const points = [...places.values()];
  const holes = points.map(({ x, y }) =>
    shape("circle", { class: "hole", cx: x, cy: y, r: 0.27 * SPACING, fill: "url(#hollow)" }),
  );
  const target = aiming?.target.flatMap((hole) => places.get(hole) ?? []) ?? [];
  return [
    shape("circle", { class: "disc", r: radius }),
    ...star(places, seats, aiming),
    shape("path", { class: "lines", d: mesh(points) }),
    ...holes,
    ...(aiming ? [flag(target, aiming.seat.colour)] : []),
  ];
}
