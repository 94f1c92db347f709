/** Buttons, fields and forms. Each shows by itself that it is busy, and why it failed. */

import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { icon } from "./icons.js";
import { explain } from "./states.js";
import { complain } from "./toast.js";

/** @import { Child, Props } from "../core/dom.js" */

/**
 * @param {Child} label
 * @param {() => unknown} act While its promise is pending, further clicks do nothing.
 * @param {Props} [props] The classes are `primary`, `danger`, `quiet` and `small`.
 */
export function button(label, act, props = {}) {
  const made = h("button", { type: "button", ...props }, label);
  made.addEventListener("click", () => whileBusy(made, act, complain));
  return made;
}

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export const iconButton = (name, label, act, props = {}) =>
  button(icon(name), act, { class: "quiet square", title: label, "aria-label": label, ...props });

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  control.id ||= randomId();
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    hint && h("small", {}, hint),
  );
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change @param {string} [hint] */
export function toggle(label, on, change, hint) {
  const box = h("input", { type: "checkbox", role: "switch", checked: on, "data-key": label });
  box.addEventListener("change", () => change(box.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, hint && h("small", {}, hint)), box);
}

/**
 * One of a few, side by side.
 * @template Value
 * @param {string} label
 * @param {(readonly [Value, Child])[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 * @param {string} [hint]
 */
export function choice(label, options, chosen, change, hint) {
  const name = randomId();
  const radios = options.map(([value, text], index) => {
    const props = { type: "radio", name, checked: value === chosen, "data-key": label + index };
    return h("label", {}, h("input", { ...props, onchange: () => change(value) }), text);
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: "choice" }, radios),
    hint && h("small", {}, hint),
  );
}

/**
 * One of many.
 * @template Value
 * @param {(readonly [Value, string])[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 * @param {Props} [props]
 */
export function select(options, chosen, change, props = {}) {
  const rows = options.map(([value, text]) => h("option", { selected: value === chosen }, text));
  const made = h("select", props, rows);
  made.addEventListener("change", () => change(options[made.selectedIndex][0]));
  return made;
}

/**
 * A refusal is shown inside the form, which keeps what was typed.
 * @param {string} action The label of its button.
 * @param {() => unknown} submit
 * @param {...Child} content
 */
export function form(action, submit, ...content) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: "primary" }, action);
  const made = h("form", { class: "stack" }, content, refusal, h("div", { class: "submit" }, send));
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(refusal);
    whileBusy(send, submit, (error) => {
      fill(refusal, explain(error));
      refusal.scrollIntoView({ block: "nearest" });
    });
  });
  return made;
}

/**
 * Links between the pages of one section.
 * @template {string} Name
 * @param {Record<Name, string>} addresses
 * @param {Name} current
 * @param {(name: Name) => string} labelOf
 */
export function tabs(addresses, current, labelOf) {
  const link = (/** @type {Name} */ name) =>
    h("a", { href: addresses[name], "aria-current": name === current && "page" }, labelOf(name));
  return h("nav", { class: "tabs" }, /** @type {Name[]} */ (Object.keys(addresses)).map(link));
}

/** @param {HTMLElement} control @param {() => unknown} act @param {(error: unknown) => void} fail */
async function whileBusy(control, act, fail) {
  // To disable it would take the focus away from it.
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await act();
  } catch (error) {
    fail(error);
  } finally {
    control.ariaBusy = null;
  }
}
