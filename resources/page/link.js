// The connection to the table. It comes back by itself, and sends again what didn't arrive.

import { recall, remember } from "./memory.js";
import { VERSION } from "./protocol.js";

/** @import { Command, News, View } from "./protocol.js" */

const RETRY_MILLISECONDS = [100, 400, 1000, 2000];
const SILENCE_MILLISECONDS = 4500; // the host sends something at least every three seconds

/** Owns the socket, the ticket with which this browser holds its seat, and what is on its way. */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #isWanted = false;
  #isIn = false;
  #lastId = 0;
  #listener;

  /**
   * @param {{hear: (news: News) => void, dropped: () => void,
   *   givenBack: (command: Command) => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
    this.code = location.hash.replace(/%23|[^0-9a-z]/gi, "").toUpperCase();
    const random = crypto.getRandomValues(new Uint8Array(24));
    const secret = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
    /** @type {{secret: string, name: string | null, table: string, unanswered: Command[]}} */
    this.ticket = { secret, name: null, table: "", unanswered: [], ...recall(this.#key) };
    const wake = () => this.#isIn || document.hidden || this.#reconnect();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  join() {
    this.#isWanted = true;
    this.#reconnect();
  }

  /**
   * A question is only worth its answer now, so it isn't sent again.
   * @param {Command} command
   */
  ask(command) {
    if (this.#isIn) this.#socket?.send(JSON.stringify(command));
  }

  /** @param {Command} command */
  send(command) {
    this.#lastId = Math.max(Date.now(), this.#lastId + 1);
    const numbered = { ...command, id: this.#lastId };
    this.ticket.unanswered.push(numbered);
    this.keep();
    this.ask(numbered);
  }

  keep() {
    remember(this.#key, this.ticket);
  }

  get #key() {
    return `${location.pathname}#${this.code}`;
  }

  #reconnect() {
    this.#close();
    if (!this.#isWanted) return;
    const { secret, name, table } = this.ticket;
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    const hello = { type: "hello", protocol: VERSION, code: this.code, secrets: [secret], table };
    this.#socket = socket;
    this.#watch();
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, name: name ?? "" }));
    socket.onmessage = (message) => this.#takeIn(JSON.parse(message.data));
    socket.onclose = () => this.#retry();
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MILLISECONDS);
  }

  #retry() {
    this.#close();
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    this.#timer = setTimeout(() => this.#reconnect(), wait);
    this.#listener.dropped();
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isIn = false;
  }

  /** @param {News} news */
  #takeIn(news) {
    this.#watch();
    this.#failures = 0;
    if (news.type === "view") this.#follow(news);
    if (news.type === "refused") {
      const { unanswered } = this.ticket;
      const refused = unanswered.filter((command) => news.is_final || command.id === news.id);
      this.ticket.unanswered = unanswered.filter((command) => !refused.includes(command));
      if (refused.length) this.keep();
      refused.forEach(this.#listener.givenBack);
      this.#isWanted = !news.is_final;
      if (news.is_final) this.#close();
    }
    this.#listener.hear(news);
  }

  /** @param {View} view */
  #follow(view) {
    const { ticket } = this;
    this.code = view.code; // it changes when the host removes someone
    if (location.hash !== `#${this.code}`) history.replaceState(null, "", `#${this.code}`);
    ticket.table = view.table;
    ticket.unanswered = ticket.unanswered.filter(({ id = 0 }) => id > view.heard);
    this.#lastId = Math.max(this.#lastId, view.heard);
    this.keep();
    if (!this.#isIn) {
      this.#isIn = true;
      ticket.unanswered.forEach((command) => this.ask(command));
    }
  }
}
