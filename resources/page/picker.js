// Turns taps, drags and keys into a move. The table says what each tap comes to, or why it can't.

import { RADIUS, SPACING, gap, ring, trail } from "./art.js";
import { nameOf, seatAt } from "./seats.js";
import { tr } from "./words.js";

/** @import { Point } from "./art.js" */
/** @import { Board } from "./board.js" */
/** @import { Send, Traced, View } from "./protocol.js" */

const REACH = 0.7 * SPACING;
const FINGERTIP = 40; // in pixels
const CENTRE = 60;
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -0.87 },
  ArrowDown: { x: 0, y: 0.87 },
};

/** Owns the move that is half made, and the keyboard's cursor. */
export class Picker {
  /** @type {number[]} the marble's hole, and the landings so far */
  path = [];
  canEnd = false;
  /** @type {number[]} */
  hint = [];
  /** @type {View | null} */
  #view = null;
  /** @type {number[]} */
  #choices = [];
  /** @type {number[][]} taps that wait for the table's answer to the first of them */
  #taps = [];
  /** @type {{at: Point, hole: number | null, wasHeld: boolean, hasMoved: boolean} | null} */
  #press = null;
  #isFinger = false;
  #cursor = CENTRE;
  #board;
  #page;

  /**
   * @param {Board} board
   * @param {{ask: Send, play: (path: number[]) => void, changed: () => void,
   *   explain: () => void, speak: (text: string) => void}} page
   */
  constructor(board, page) {
    this.#board = board;
    this.#page = page;
    board.svg.addEventListener("pointerdown", (event) => this.#down(event));
    board.svg.addEventListener("pointermove", (event) => this.#drag(event));
    board.svg.addEventListener("pointerup", (event) => this.#up(event));
    board.svg.addEventListener("pointercancel", () => this.#draw());
  }

  /** @param {View | null} view null while no move may be made */
  offer(view) {
    const isSame = view && view.game === this.#view?.game && view.moment === this.#view.moment;
    if (!isSame) [this.path, this.#choices, this.#taps, this.hint] = [[], [], [], []];
    this.canEnd = this.canEnd && this.path.length > 1;
    this.#view = view;
    if (!this.#press?.hasMoved) this.#draw();
  }

  /** @param {Traced | null} traced null if the table has refused the tap */
  hear(traced) {
    if (!this.#taps.shift()) return;
    if (traced?.moment === this.#view?.moment && traced) {
      [this.path, this.#choices, this.canEnd] = [traced.path, traced.choices, traced.can_end];
      this.#cursor = traced.path[traced.path.length - 1];
      const needsConfirming = this.#isFinger && this.#board.spacing < FINGERTIP;
      if (!traced.choices.length && !needsConfirming) this.end();
    }
    const waiting = this.#taps.splice(0);
    waiting.forEach((tap) => this.#choose(tap[tap.length - 1]));
    this.#page.changed();
  }

  end() {
    if (this.canEnd) this.#page.play(this.path);
    this.clear();
  }

  clear() {
    [this.path, this.#choices, this.canEnd] = [[], [], false];
    this.#page.changed();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it is one of the board's keys
   */
  press(event) {
    this.#isFinger = false;
    if (event.key in ARROWS) this.#step(ARROWS[event.key]);
    else if (event.key.toLowerCase() === "n") this.#cycle(event.shiftKey ? -1 : 1);
    else if (event.key === "Enter" || event.key === " ") this.#choose(this.#cursor);
    else if (event.key === "Escape") this.clear();
    else return false;
    return true;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const at = this.#board.pointAt(event);
    const hole = this.#board.nearest(at, REACH);
    this.#isFinger = event.pointerType === "touch";
    this.#press = { at, hole, wasHeld: hole === this.path[0], hasMoved: false };
    if (hole !== null && hole !== this.path[0] && this.#endsFrom(hole).length) this.#choose(hole);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [press, at] = [this.#press, this.#board.pointAt(event)];
    if (!press || press.hole !== this.path[0] || this.path.length > 1 || !event.buttons) return;
    press.hasMoved = press.hasMoved || gap(press.at, at) > SPACING / 2;
    if (press.hasMoved) this.#board.carry(press.hole, at);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    const hole = this.#board.nearest(this.#board.pointAt(event), REACH);
    this.#press = null;
    if (!press) return;
    if (press.hasMoved && hole !== null && hole !== press.hole)
      this.#trace([...this.path, hole], true);
    else if (!press.hasMoved && (press.wasHeld || press.hole !== this.path[0]))
      this.#choose(press.hole);
    this.#draw();
  }

  /** @param {number} origin */
  #endsFrom(origin) {
    const own = this.#view?.moves.filter((path) => path[0] === origin) ?? [];
    return own.map((path) => path[path.length - 1]);
  }

  /** @param {number | null} hole */
  #choose(hole) {
    const { path } = this;
    if (!this.#view) this.#page.explain();
    else if (hole !== null && this.#taps.length) this.#taps.push([hole]);
    else if (hole === null || hole === path[0]) this.clear();
    else if (hole === path[path.length - 1] && this.canEnd) this.end();
    else if (this.#endsFrom(hole).length) {
      [this.path, this.#choices, this.canEnd] = [[hole], this.#endsFrom(hole), false];
      this.#page.changed();
    } else if (!path.length || this.#view.cells[hole] === `${this.#view.owner}`)
      this.#trace([hole]);
    else this.#trace([...(this.#choices.length ? path : path.slice(0, 1)), hole]);
  }

  /** @param {number[]} path */
  #trace(path, isDropped = false) {
    this.#taps.push(path);
    this.#page.ask({ type: "trace", moment: this.#view?.moment, path, is_dropped: isDropped });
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
    this.#moveCursor(this.#board.nearest(wanted, 4 * SPACING, ahead) ?? this.#cursor);
  }

  /** @param {number} step */
  #cycle(step) {
    const height = (/** @type {number} */ hole) => this.#board.places.get(hole)?.y ?? 0;
    const origins = new Set(this.#view?.moves.flatMap((path) => path.slice(0, 1)));
    const holes = [...(this.path.length ? this.#choices : origins)];
    holes.sort((a, b) => height(a) - height(b) || a - b);
    const at = holes.indexOf(this.#cursor);
    const next = (at < 0 ? Math.min(0, step) : at + step) + holes.length;
    this.#moveCursor(holes[next % holes.length] ?? this.#cursor);
  }

  /** @param {number} hole */
  #moveCursor(hole) {
    this.#cursor = hole;
    this.#draw();
    if (!this.#view) return;
    const cell = this.#view.cells[hole];
    const content = cell === "." ? tr("empty") : nameOf(seatAt(this.#view, Number(cell)).seat);
    this.#page.speak(tr("Hole {hole}: {content}", { hole, content }));
  }

  #draw() {
    const board = this.#board;
    const colour = this.#view ? seatAt(this.#view, this.#view.owner).seat.colour : "";
    const points = board.pointsOf(this.path);
    if (this.#view) board.carry(this.path[0] ?? null, points[points.length - 1]);
    board.mark([
      ...(this.hint.length ? [trail(board.pointsOf(this.hint), "hint")] : []),
      ...(points.length > 1 ? [trail(points, `drawn ${colour}`)] : []),
      ...board.pointsOf(this.#choices).map((at) => ring(at, `choice ${colour}`, 0.26 * SPACING)),
      ...points.slice(-1).map((at) => ring(at, "selected", RADIUS + 5)),
      ...board.pointsOf([this.#cursor]).map((at) => ring(at, "cursor", RADIUS + 5)),
    ]);
  }
}
