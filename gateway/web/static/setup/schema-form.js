/** Controls for a game's settings, made from their JSON Schema. */

import { fill, h } from "../core/dom.js";
import { choice, field, select, toggle } from "../ui/controls.js";
import { choicesOf, offeredSettings, settingHint, settingName, valueName } from "./schema.js";

/** @import { Json } from "../core/types.js" */
/** @import { Setting } from "./schema.js" */

/** What nearly everybody wants to choose. The rest waits behind "More options". */
const CHIEF = ["size", "length", "list", "language", "level"];
/** Choices stand side by side while a phone has room for about this many letters. */
const ROOM = 44;

/**
 * @param {Json} schema
 * @param {Json} values Changed in place.
 * @param {() => void} changed
 */
export function settingsControls(schema, values, changed) {
  const settings = offeredSettings(schema);
  const draw = (/** @type {boolean} */ chief) =>
    settings
      .filter(({ name }) => CHIEF.includes(name) === chief)
      .map((setting) => control(setting, schema, values, changed));
  return { chief: draw(true), rest: draw(false) };
}

/** @param {Setting} setting @param {Json} root @param {Json} values @param {() => void} changed @returns {Node} */
function control(setting, root, values, changed) {
  const { name, schema } = setting;
  const [label, hint] = [settingName(name), settingHint(setting)];
  const set = (/** @type {unknown} */ value) => {
    values[name] = value;
    changed();
  };
  if (schema.type === "boolean") return toggle(label, values[name], set, hint);
  if (schema.type === "object") return group(setting, root, values, changed);

  const choices = choicesOf(setting);
  if (choices) {
    const options = choices.map((value) => /** @type {const} */ ([value, valueName(name, value)]));
    const width = options.reduce((sum, [, text]) => sum + text.length + 2, 0);
    return width <= ROOM
      ? choice(label, options, values[name], set, hint)
      : field(label, select(options, values[name], set), hint);
  }
  const whole = schema.type === "integer";
  const input = h("input", {
    type: whole ? "number" : name === "day" ? "date" : "text",
    min: schema.minimum,
    max: schema.maximum,
    value: values[name],
    onchange: () => set(!input.value ? schema.default : whole ? input.valueAsNumber : input.value),
  });
  return field(label, input, hint);
}

/** A switch, with settings of its own beneath it. @param {Setting} setting @param {Json} root @param {Json} values @param {() => void} changed */
function group(setting, root, values, changed) {
  const { name, schema, nullable } = setting;
  const parts = offeredSettings(schema, root);
  const inner = h("div", { class: "stack inset" });
  const draw = () => {
    inner.hidden = !values[name];
    fill(inner, values[name] && parts.map((part) => control(part, root, values[name], changed)));
  };
  const turn = (/** @type {boolean} */ on) => {
    const usual = parts.map((part) => [part.name, part.schema.default ?? choicesOf(part)?.[0]]);
    values[name] = on ? Object.fromEntries(usual) : null;
    draw();
    changed();
  };
  draw();
  const label = settingName(name);
  const head = nullable
    ? toggle(label, Boolean(values[name]), turn, settingHint(setting))
    : h("h3", {}, label);
  return h("div", { class: "stack tight" }, head, inner);
}
