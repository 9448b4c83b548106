// Makes elements. Text only ever becomes a text node, so no name or chat line can be markup.

/** @typedef {Record<string, string | number>} Attributes */

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;
/** @type {WeakMap<Element, string>} */
const shownIn = new WeakMap();

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string | (string | Node)[]} caption
 * @param {() => unknown} pressed
 */
export function button(caption, pressed, role = "") {
  const made = element("button", { type: "button", class: role }, ...[caption].flat());
  made.onclick = () => void pressed();
  return made;
}

/**
 * What looks the same stays, and keeps the focus; its buttons take over the new ones' actions.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function show(parent, children) {
  const markup = children.map((child) => child.outerHTML).join("");
  if (markup !== shownIn.get(parent)) {
    shownIn.set(parent, markup);
    parent.replaceChildren(...children);
    return;
  }
  const fresh = element("div", {}, ...children).querySelectorAll("button");
  parent.querySelectorAll("button").forEach((old, index) => (old.onclick = fresh[index].onclick));
}

/** The second half of a double tap must not press a button that the first has brought up. */
export function ignoreDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0, name: "" };
  const check = (/** @type {MouseEvent} */ event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (!pressed || !event.detail) return;
    const [x, y, time] = [event.clientX, event.clientY, event.timeStamp];
    const name = pressed.className === "step" ? "" : (pressed.textContent ?? "");
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    if (
      name &&
      last.name &&
      name !== last.name &&
      isNear &&
      time - last.time < DOUBLE_TAP_MILLISECONDS
    ) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { time, x, y, name };
  };
  addEventListener("click", check, { capture: true });
}
