// Which moment the board shows: moves are played one after another, and one can step back.

/** @import { Board } from "./board.js" */
/** @import { Recalled, Send, View } from "./protocol.js" */

const PAUSE_MILLISECONDS = 450; // after another's move, so that it can be followed
const MOST_QUEUED = 12; // further behind than this, the board jumps

/** Owns the views that are still to be shown, and how far back the guest is looking. */
export class Replay {
  /** @type {View | null} */
  shown = null;
  /** @type {number | null} the corner whose move is being played */
  mover = null;
  back = 0;
  /** @type {View[]} */
  #queue = [];
  /** @type {Recalled | null} */
  #history = null;
  #board;
  #ask;
  #changed;

  /**
   * @param {Board} board
   * @param {Send} ask
   * @param {() => void} changed
   */
  constructor(board, ask, changed) {
    this.#board = board;
    this.#ask = ask;
    this.#changed = changed;
  }

  /** A view that brings only a chat line or a guest leaves the board as it is. */
  get isBehind() {
    const { shown } = this;
    const isLater = (/** @type {View} */ view) =>
      view.game !== shown?.game || view.moment !== shown.moment;
    return this.back > 0 || this.#queue.some(isLater);
  }

  /** @param {View} view */
  async add(view) {
    if (this.#queue.push(view) > 1) return;
    while (this.#queue.length) {
      await this.#playUpTo(this.#queue[0]);
      const next = /** @type {View} */ (this.#queue.shift());
      const isOwnTurn = next.moves.length && next.moment !== this.shown?.moment;
      const gained = next.game === this.shown?.game ? next.move_count - this.shown.move_count : -1;
      this.back = this.back && gained >= 0 && !isOwnTurn ? this.back + gained : 0;
      this.shown = next;
      this.mover = null;
      this.#draw();
    }
  }

  /** @param {number} moves forwards; Infinity is back to the game */
  step(moves) {
    if (!this.shown || this.#queue.length) return;
    this.back = Math.max(0, Math.min(this.shown.move_count, this.back - moves));
    if (this.back && this.#history?.moment !== this.shown.moment) this.#ask({ type: "recall" });
    this.#draw();
  }

  /** @param {Recalled} history */
  recall(history) {
    this.#history = history;
    if (!this.#queue.length) this.#draw();
  }

  /** @param {View} view */
  async #playUpTo(view) {
    const { shown } = this;
    const isNext = view.game === shown?.game && view.move_count === shown.move_count + 1;
    if (!isNext || this.back || this.#queue.length > MOST_QUEUED || document.hidden) return;
    const isOwn = shown.moves.length > 0;
    const path = view.last_moves[view.last_moves.length - 1];
    this.mover = shown.to_move;
    this.#changed();
    if (!isOwn) await this.#board.hop(path);
    this.#board.show(view, view.cells, view.last_moves);
    const isFollowed = this.#queue.length > 1 || !view.moves.length;
    if (!isOwn && isFollowed) await new Promise((done) => setTimeout(done, PAUSE_MILLISECONDS));
  }

  #draw() {
    const { shown } = this;
    if (!shown) return;
    if (!this.back) this.#board.show(shown, shown.cells, shown.last_moves);
    else if (this.#history?.moment === shown.moment) {
      const { moves } = this.#history;
      const kept = moves.length - this.back;
      const cells = [...shown.cells];
      for (const [, path] of moves.slice(kept).reverse()) {
        const [from, to] = [path[0], path[path.length - 1]];
        if (path.length) [cells[from], cells[to]] = [cells[to], cells[from]];
      }
      this.mover = kept ? moves[kept - 1][0] : null;
      this.#board.show(shown, cells.join(""), kept ? [moves[kept - 1][1]] : []);
    }
    if (!this.back) this.mover = null;
    this.#changed();
  }
}
