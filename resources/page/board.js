// Draws the board that a view describes, and lets marbles hop.

import { RADIUS, SPACING, emptyBoard, gap, marble, placeOf, ring, trail } from "./art.js";
import { shape } from "./dom.js";
import { ownSeat, seatAt } from "./seats.js";
import { tr } from "./words.js";

/** @import { Point } from "./art.js" */
/** @import { SeatView, View } from "./protocol.js" */

const BOTTOM = 3; // the corner that is there on an unturned board
const HOP_MILLISECONDS = 260;

/**
 * Where each hole lies, with that corner at the bottom.
 * @param {View} view
 * @param {number} corner
 */
export function placesFor(view, corner) {
  const angle = ((BOTTOM - corner) * Math.PI) / 3;
  return new Map(view.holes.map(([hole, column, row]) => [hole, placeOf(column, row, angle)]));
}

/** Owns the SVG's layers, and where each hole lies. */
export class Board {
  /** @type {Map<number, Point>} */
  places = new Map();
  /** @type {Map<number, SVGElement>} */
  #marbles = new Map();
  #ground = shape("g");
  #trails = shape("g");
  #pieces = shape("g");
  #above = shape("g");
  #layout = "";

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    svg.append(this.#ground, this.#pieces, this.#trails, this.#above);
  }

  /** The pixels from one hole to the next. */
  get spacing() {
    return SPACING * (this.svg.getScreenCTM()?.a ?? 1);
  }

  /**
   * @param {View} view
   * @param {string} cells
   * @param {number[][]} lastMoves the oldest first
   */
  show(view, cells, lastMoves) {
    this.#layOut(view);
    const colourAt = (/** @type {number} */ hole) => seatAt(view, Number(cells[hole])).seat.colour;
    this.#marbles.clear();
    for (const hole of this.places.keys()) {
      if (cells[hole] === ".") continue;
      const made = marble(colourAt(hole));
      made.dataset.hole = `${hole}`;
      this.#marbles.set(hole, made);
    }
    this.carry(null, null);
    this.#pieces.replaceChildren(...this.#marbles.values());
    const paths = lastMoves.filter((path) => path.length && cells[path[path.length - 1]] !== ".");
    const trails = paths.map((path) => trail(this.pointsOf(path), colourAt(path[path.length - 1])));
    const excused = cells === view.cells ? view.seats.flatMap((seen) => seen.excused ?? []) : [];
    this.#trails.replaceChildren(...trails);
    this.#pieces.append(...this.pointsOf(excused).map((at) => ring(at, "excused", RADIUS + 2)));
  }

  /**
   * Lifts the marble of that hole to a point. All others lie in their holes.
   * @param {number | null} hole
   * @param {Point | null | undefined} point
   */
  carry(hole, point) {
    for (const [own, made] of this.#marbles) {
      const { x, y } = (own === hole && point) || this.pointsOf([own])[0];
      made.style.transform = `translate(${x}px, ${y}px) scale(${own === hole ? 1.15 : 1})`;
      if (own === hole && made.nextSibling) this.#pieces.append(made);
    }
  }

  /** @param {Element[]} marks they lie above the marbles */
  mark(marks) {
    this.#above.replaceChildren(...marks);
  }

  /** @param {number[]} holes */
  pointsOf(holes) {
    return holes.flatMap((hole) => this.places.get(hole) ?? []);
  }

  /** @param {PointerEvent} event */
  pointAt(event) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  }

  /**
   * @param {Point} point
   * @param {number} reach
   * @param {number[]} holes
   */
  nearest(point, reach, holes = [...this.places.keys()]) {
    const gaps = this.pointsOf(holes).map((place) => gap(place, point));
    const least = Math.min(...gaps);
    return least <= reach ? holes[gaps.indexOf(least)] : null;
  }

  /**
   * Ends once the marble has landed. It goes by a timer, since a hidden page plays no animation.
   * @param {number[]} path
   */
  async hop(path) {
    const moving = this.#marbles.get(path[0]);
    if (!moving || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const points = this.pointsOf(path);
    const frames = points.flatMap((to, index) => {
      const from = points[index - 1];
      const landed = { transform: `translate(${to.x}px, ${to.y}px) scale(1)`, easing: "ease-out" };
      if (!from) return [landed];
      const lift = gap(from, to) > 1.5 * SPACING ? 1 : 0.3;
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 - 1.1 * RADIUS * lift];
      const transform = `translate(${x}px, ${y}px) scale(${1 + 0.3 * lift})`;
      return [{ transform, easing: "ease-in" }, landed];
    });
    const duration = HOP_MILLISECONDS * (points.length - 1);
    this.#pieces.append(moving);
    moving.animate(frames, { duration, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** @param {View} view */
  #layOut(view) {
    const own = ownSeat(view);
    const aiming = aimingSeat(view);
    const homes = view.seats.map((seen) => [seen.home, seen.seat.colour]);
    const layout = JSON.stringify([own?.corner, aiming?.target, tr("Target"), view.holes, homes]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.places = placesFor(view, own?.corner ?? BOTTOM);
    const points = [...this.places.values()];
    const radius = Math.max(...points.map(({ x, y }) => Math.hypot(x, y))) + SPACING;
    const side = Math.max(...points.map(({ x }) => Math.abs(x))) + 0.68 * SPACING;
    this.svg.setAttribute("viewBox", `${-side} ${-radius - 3} ${2 * side} ${2 * radius + 6}`);
    this.#ground.replaceChildren(...emptyBoard(this.places, view.seats, radius, aiming));
  }
}

/**
 * The colour that this guest moves now, or next.
 * @param {View} view
 * @returns {SeatView | undefined}
 */
function aimingSeat(view) {
  const own = ownSeat(view);
  if (!own || view.result) return undefined;
  if (seatAt(view, view.to_move).is_yours) return seatAt(view, view.owner);
  return [own, ...own.side.map((corner) => seatAt(view, corner))].find((seen) => !seen.excused);
}
