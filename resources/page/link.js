// The connection to the table. It comes back by itself, to the same seat.

import { recall, remember } from "./memory.js";
import { VERSION } from "./protocol.js";

/** @import { News } from "./protocol.js" */

const RETRY_MILLISECONDS = [100, 400, 1000, 2000];
const ANSWER_MILLISECONDS = 10_000;
const ASLEEP_MILLISECONDS = 5000; // after so long in a pocket, a socket may be dead and not say so

/** Owns the socket, and the ticket with which this browser holds its seat. */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #hiddenAt = 0;
  #isWanted = false;
  #hear;
  #dropped;

  /**
   * @param {(news: News) => void} hear
   * @param {() => void} dropped
   */
  constructor(hear, dropped) {
    this.#hear = hear;
    this.#dropped = dropped;
    this.code = location.hash.replace(/[^0-9a-z]/gi, "").toUpperCase();
    /** @type {{secret: string, name: string, table: string} | null} */
    this.ticket = recall(this.#key);
    addEventListener("online", () => this.#reconnect());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (Date.now() - this.#hiddenAt > ASLEEP_MILLISECONDS) this.#reconnect();
    });
  }

  /** @param {string} name */
  join(name) {
    const random = crypto.getRandomValues(new Uint8Array(24));
    const secret = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
    this.ticket = { secret, table: "", ...this.ticket, name };
    this.#isWanted = true;
    this.#reconnect();
  }

  /** @param {object} command */
  send(command) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  get #key() {
    return `${location.pathname}#${this.code}`;
  }

  #reconnect() {
    this.#close();
    if (!this.#isWanted || !this.ticket) return;
    const { secret, name, table } = this.ticket;
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), ANSWER_MILLISECONDS);
    socket.onopen = () => {
      const code = this.code;
      this.send({ type: "hello", protocol: VERSION, code, secrets: [secret], name, table });
      this.send({ type: "subscribe" });
    };
    socket.onmessage = (message) => this.#takeIn(JSON.parse(message.data));
    socket.onclose = () => this.#retry();
  }

  #retry() {
    this.#close();
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    this.#timer = setTimeout(() => this.#reconnect(), wait);
    this.#dropped();
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  /** @param {News} news */
  #takeIn(news) {
    clearTimeout(this.#timer);
    this.#failures = 0;
    if (news.type === "refused" && news.is_final) {
      this.#isWanted = false;
      this.#close();
    } else if (news.type === "welcome" && this.ticket) {
      this.ticket.table = news.table;
    } else if (news.type === "company") {
      this.code = news.code; // it changes when the host removes someone
      history.replaceState(null, "", `#${this.code}`);
      remember(this.#key, this.ticket);
    }
    this.#hear(news);
  }
}
