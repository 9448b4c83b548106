// Turns taps and keys into one of the moves that the table offers.

import { RADIUS, SPACING, gap, ring } from "./art.js";
import { nameOf, seatAt, tr } from "./words.js";

/** @import { Point } from "./art.js" */
/** @import { Board } from "./board.js" */
/** @import { View } from "./protocol.js" */

const REACH = 0.8 * SPACING; // most of the way to the next hole, where that one is no choice
const CENTRE = 60;
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -0.87 },
  ArrowDown: { x: 0, y: 0.87 },
};

/** Owns the selected marble, and the keyboard's cursor. */
export class Picker {
  /** @type {View | null} */
  #view = null;
  /** @type {number | null} */
  #selected = null;
  #cursor = CENTRE;
  #board;
  #play;
  #speak;

  /**
   * @param {Board} board
   * @param {(path: number[]) => void} play
   * @param {(text: string) => void} speak
   */
  constructor(board, play, speak) {
    this.#board = board;
    this.#play = play;
    this.#speak = speak;
    board.svg.addEventListener("click", (event) => this.#tap(event));
    board.svg.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {View | null} view null while no move may be made */
  offer(view) {
    if (view?.moment !== this.#view?.moment) this.#selected = null;
    this.#view = view;
    this.#draw();
  }

  get #moves() {
    return this.#view?.moves.filter((path) => path.length) ?? [];
  }

  get #origins() {
    return [...new Set(this.#moves.map((path) => path[0]))];
  }

  /** The selected marble's paths, by where they end. */
  get #paths() {
    const own = this.#moves.filter((path) => path[0] === this.#selected);
    return new Map(own.map((path) => [path[path.length - 1], path]));
  }

  /**
   * @param {number[]} holes
   * @param {Point} point
   * @param {number} reach
   */
  #nearest(holes, point, reach) {
    const gaps = this.#board.pointsOf(holes).map((place) => gap(place, point));
    const least = Math.min(...gaps);
    return least <= reach ? holes[gaps.indexOf(least)] : null;
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const toBoard = this.#board.svg.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    this.#choose(this.#nearest([...this.#paths.keys(), ...this.#origins], point, REACH));
  }

  /** @param {number | null} hole */
  #choose(hole) {
    const path = this.#paths.get(hole ?? -1);
    const isNew = hole !== this.#selected && this.#origins.includes(hole ?? -1);
    this.#selected = isNew ? hole : null;
    if (path) this.#play(path);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (event.key.toLowerCase() === "n") this.#cycle(event.shiftKey ? -1 : 1);
    else if (event.key === "Enter" || event.key === " ") this.#choose(this.#cursor);
    else if (event.key === "Escape") this.#choose(null);
    else return;
    event.preventDefault();
  }

  /**
   * Up and down zigzag, so that they keep to their column.
   * @param {Point} way
   */
  #step(way) {
    const { x, y } = this.#board.places.get(this.#cursor) ?? { x: 0, y: 0 };
    const sway = Math.round(y / (0.866 * SPACING)) % 2 ? -1 : 1;
    const wanted = { x: x + way.x * SPACING + sway, y: y + way.y * SPACING };
    const ahead = [...this.#board.places]
      .filter(([, at]) => (at.x - x) * way.x + (at.y - y) * way.y > 1)
      .map(([hole]) => hole);
    this.#moveCursor(this.#nearest(ahead, wanted, 4 * SPACING) ?? this.#cursor);
  }

  /** @param {number} step */
  #cycle(step) {
    const height = (/** @type {number} */ hole) => this.#board.places.get(hole)?.y ?? 0;
    const holes = this.#selected === null ? this.#origins : [...this.#paths.keys()];
    holes.sort((a, b) => height(a) - height(b) || a - b);
    const at = holes.indexOf(this.#cursor);
    this.#moveCursor(
      holes.at((at < 0 ? Math.min(0, step) : at + step) % holes.length) ?? this.#cursor,
    );
  }

  /** @param {number} hole */
  #moveCursor(hole) {
    this.#cursor = hole;
    this.#draw();
    if (!this.#view) return;
    const cell = this.#view.cells[hole];
    const content = cell === "." ? tr("empty") : nameOf(seatAt(this.#view, Number(cell)));
    this.#speak(tr("Hole {hole}: {content}", { hole, content }));
  }

  #draw() {
    const board = this.#board;
    const colour = this.#view ? seatAt(this.#view, this.#view.to_move).seat.colour : "";
    const destinations = board.pointsOf([...this.#paths.keys()]);
    board.mark([
      ...destinations.map((at) => ring(at, `destination ${colour}`, 0.26 * SPACING)),
      ...board.pointsOf([this.#selected ?? -1]).map((at) => ring(at, "selected", RADIUS + 3)),
      ...board.pointsOf([this.#cursor]).map((at) => ring(at, "cursor", RADIUS + 5)),
    ]);
  }
}
