// Makes elements. Text only ever becomes a text node, so no name or chat line can be markup.

/** @typedef {Record<string, string | number>} Attributes */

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
 * @param {string} caption
 * @param {() => void} pressed
 */
export function button(caption, pressed, role = "") {
  const made = element("button", { type: "button", class: role }, caption);
  made.onclick = pressed;
  return made;
}

/**
 * What looks the same stays, and keeps the focus; its buttons take over the new ones' actions.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function show(parent, children) {
  if (children.map((child) => child.outerHTML).join("") !== parent.innerHTML) {
    parent.replaceChildren(...children);
    return;
  }
  const fresh = element("div", {}, ...children).querySelectorAll("button");
  parent.querySelectorAll("button").forEach((old, index) => (old.onclick = fresh[index].onclick));
}
