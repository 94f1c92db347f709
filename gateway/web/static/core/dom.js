/** Makes elements. A string is always a text node, so nothing that anybody writes is markup. */

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * Attributes by name, where null, undefined and false leave one out. Besides:
 * `onclick` and the like are listeners, `class` may be a list with gaps, and `style` is an object.
 * @typedef {Record<string, any>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  return dress(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces an element's children. Focus passes to the new child with the same `data-key`.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(children));
  const heir = key ? element.querySelector(`[data-key="${CSS.escape(key)}"]`) : focused;
  if (heir instanceof HTMLElement || heir instanceof SVGElement)
    heir.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, number>} */
const putOff = new WeakMap();

/**
 * `fill`, for what changes unasked. It waits while a button there is held down, since a button
 * that is replaced before it is let go gets no click.
 * @param {Element} element
 * @param {...Child} children
 */
export function fillBetweenClicks(element, ...children) {
  cancelAnimationFrame(putOff.get(element) ?? 0);
  if (!element.querySelector("button:active")) return fill(element, ...children);
  const again = () => fillBetweenClicks(element, ...children);
  putOff.set(element, requestAnimationFrame(again));
}

/** Sets the text of a live region, which would be read out again if given the same. @param {Element} element @param {string} text */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * A module awaits this at its top: `await useStyles("./lobby.css", import.meta.url)`.
 * @param {string} path
 * @param {string} base
 */
export function useStyles(path, base) {
  const { href } = new URL(path, base);
  const loaded =
    sheets.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loaded);
  return loaded;
}

/**
 * Whether a key is free to be a shortcut: nobody is typing, and no dialog or control took it.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const busy =
    event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return !(busy || event.defaultPrevented || hasModifier(event));
}

/** Such a key is the browser's. @param {KeyboardEvent} event */
export const hasModifier = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Props} props
 * @param {Children} children
 */
function dress(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    // To ARIA, "false" is not the same as absent.
    const aria = name.startsWith("aria-");
    if (value === null || value === undefined || (value === false && !aria)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "style") {
      for (const [property, text] of Object.entries(value)) {
        element.style.setProperty(property, String(text));
      }
    } else element.setAttribute(name, value === true && !aria ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Children} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || child === false) return [];
    return [child instanceof Node ? child : String(child)];
  });
}
