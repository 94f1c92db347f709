/** The keyboard at Mexican Train: left and right along the hand, up and down the trains. */

const HAND = ".bones button";
const TARGETS = "button.open-end, .ask button";

/** @param {HTMLElement} table @param {string} selector */
const within = (table, selector) =>
  /** @type {HTMLElement[]} */ ([...table.querySelectorAll(selector)]);

/** Puts the focus where the next step of a move is. @param {HTMLElement} table */
export function focusNext(table) {
  const places = [".takes button", ".ask button", `${HAND}[tabindex="0"]`, ".covered button"];
  const [target = table] = places.flatMap((selector) => within(table, selector).slice(-1));
  target.focus({ preventScroll: true });
}

/** @param {HTMLElement} table @param {KeyboardEvent} event @returns {boolean} Whether it took the key. */
export function moveFocus(table, { key, target }) {
  /** @type {Record<string, [string, number] | undefined>} */
  const { [key]: way } = {
    ArrowLeft: [HAND, -1],
    ArrowRight: [HAND, 1],
    ArrowUp: [TARGETS, -1],
    ArrowDown: [TARGETS, 1],
    Home: [HAND, 0],
    End: [HAND, -1],
  };
  if (!way) return false;
  const [row, step] = [within(table, way[0]), way[1]];
  const place = key.startsWith("Arrow") ? row.indexOf(/** @type {HTMLElement} */ (target)) : -1;
  const next = row.at(place < 0 ? Math.min(step, 0) : (place + step) % row.length);
  if (way[0] === HAND) for (const tile of row) tile.tabIndex = tile === next ? 0 : -1;
  next?.focus();
  return true;
}
