// Draws the board that a view describes, and lets marbles hop.

import { RADIUS, SPACING, emptyBoard, gap, marble, ring } from "./art.js";
import { shape } from "./dom.js";
import { seatAt } from "./words.js";

/** @import { Point } from "./art.js" */
/** @import { View } from "./protocol.js" */

const BOTTOM = 3; // the corner that is there on an unturned board
const HOP_MILLISECONDS = 230;

/** Owns the SVG's layers, and where each hole lies. */
export class Board {
  /** @type {Map<number, Point>} */
  places = new Map();
  /** @type {Map<number, SVGElement>} */
  #marbles = new Map();
  #ground = shape("g");
  #below = shape("g");
  #pieces = shape("g");
  #above = shape("g");
  #layout = "";

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    svg.append(this.#ground, this.#below, this.#pieces, this.#above);
  }

  /**
   * @param {View} view
   * @param {number[]} lastPath
   */
  show(view, lastPath) {
    this.#layOut(view);
    const colourAt = (/** @type {number} */ hole) =>
      seatAt(view, Number(view.cells[hole])).seat.colour;
    this.#marbles.clear();
    for (const [hole, { x, y }] of this.places) {
      if (view.cells[hole] === ".") continue;
      const made = marble(colourAt(hole));
      made.dataset.hole = `${hole}`;
      made.style.transform = `translate(${x}px, ${y}px)`;
      this.#marbles.set(hole, made);
    }
    this.#pieces.replaceChildren(...this.#marbles.values());
    const { target, seat } = seatAt(view, view.to_move);
    const aimedAt = this.pointsOf(view.result ? [] : target);
    this.#below.replaceChildren(
      ...aimedAt.map((at) => ring(at, `target ${seat.colour}`, RADIUS + 2)),
    );
    if (lastPath.length) {
      const points = this.pointsOf(lastPath).map(({ x, y }) => `${x},${y}`);
      const colour = colourAt(lastPath[lastPath.length - 1]);
      this.#below.append(shape("polyline", { class: `trail ${colour}`, points: points.join(" ") }));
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

  /**
   * Ends once the marble has landed. It goes by a timer, since a hidden page plays no animation.
   * @param {number[]} path
   * @param {number} speed
   */
  async hop(path, speed) {
    const moving = this.#marbles.get(path[0]);
    const isStill = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!moving || isStill) return;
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
    const duration = (HOP_MILLISECONDS * (points.length - 1)) / speed;
    this.#pieces.append(moving);
    moving.animate(frames, { duration, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** @param {View} view */
  #layOut(view) {
    const own = view.seats.find((seen) => seen.is_yours)?.corner ?? BOTTOM;
    const layout = JSON.stringify([
      own,
      view.holes,
      view.seats.map((s) => [s.home, s.seat.colour]),
    ]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    const angle = ((BOTTOM - own) * Math.PI) / 3;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.places = new Map(
      view.holes.map(([hole, column, row]) => {
        const [x, y] = [SPACING * (column + row / 2), (SPACING * row * Math.sqrt(3)) / 2];
        const turned = [x * cos - y * sin, x * sin + y * cos].map((v) => Math.round(v * 10) / 10);
        return [hole, { x: turned[0], y: turned[1] }];
      }),
    );
    const points = [...this.places.values()];
    const radius = Math.max(...points.map(({ x, y }) => Math.hypot(x, y))) + SPACING;
    const side = Math.max(...points.map(({ x }) => Math.abs(x))) + 0.68 * SPACING;
    this.svg.setAttribute("viewBox", `${-side} ${-radius - 3} ${2 * side} ${2 * radius + 6}`);
    this.#ground.replaceChildren(...emptyBoard(this.places, view.seats, radius));
  }
}
