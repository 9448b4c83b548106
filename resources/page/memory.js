// What this browser remembers. Where it may not, a seat still lasts until the page is closed.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`qtcheckers ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`qtcheckers ${key}`, JSON.stringify(value));
  } catch {
    // Storage is switched off, or full.
  }
}
