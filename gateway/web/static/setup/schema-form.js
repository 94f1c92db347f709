/** Controls for a game's settings, made from their JSON Schema. */

import { fill, h } from "../core/dom.js";
import { utcToday } from "../core/time.js";
import { choice, field, select, toggle } from "../ui/controls.js";
import { narrow, narrowedTo } from "./narrowing.js";
import { choicesOf, offeredSettings, settingHint, settingName, valueName } from "./schema.js";

/** @import { Game, Json } from "../core/types.js" */
/** @import { Setting } from "./schema.js" */

/** What nearly everybody wants to choose. The rest waits behind "More options". */
const CHIEF = [
  "list",
  "language",
  "mode",
  "rules",
  "dice",
  "sides",
  "size",
  "length",
  "length_in",
  "level",
  "number",
  "daily",
  "day",
];
/** Choices stand side by side while a phone has room for about this many letters. */
const ROOM = 44;

/**
 * @param {Game} game
 * @param {Json} values Changed in place.
 * @param {() => void} changed
 * @param {number} [seats]
 */
export function settingsControls(game, values, changed, seats = 1) {
  const schema = game.settings;
  const settings = offeredSettings(schema);
  const chief = h("div", { class: "stack settings-part" });
  const rest = h("div", { class: "stack settings-part" });
  let drawn = "";
  /** @type {Json} */
  let left = {};

  function draw() {
    // What a mode filled in out of sight does not outlast that mode.
    const fixed = settings.filter(({ name }) => left[name]?.length === 1);
    for (const { name, schema: own } of fixed) values[name] = own.default;
    left = narrow(schema, values, seats);
    if (JSON.stringify(left) === drawn) return;
    drawn = JSON.stringify(left);
    const controls = (/** @type {Setting[]} */ some) =>
      some
        .filter(({ name }) => left[name]?.length !== 1)
        .map((setting) => control(narrowedTo(setting, left[setting.name]), game, values, change));
    fill(chief, controls(CHIEF.flatMap((first) => settings.filter(({ name }) => name === first))));
    fill(rest, controls(settings.filter(({ name }) => !CHIEF.includes(name))));
  }
  const change = () => {
    draw();
    changed();
  };
  draw();
  return { chief, rest };
}

/** @param {Setting} setting @param {Game} game @param {Json} values @param {() => void} changed @returns {Node} */
function control(setting, game, values, changed) {
  const { name, schema } = setting;
  const [label, hint] = [settingName(name, game.slug), settingHint(setting, game.slug)];
  const set = (/** @type {unknown} */ value) => {
    values[name] = value;
    changed();
  };
  if (schema.type === "boolean") return toggle(label, values[name], set, hint);
  if (schema.type === "object") return group(setting, game, values, changed);

  const choices = choicesOf(setting);
  if (choices) {
    const options = choices.map(
      (value) => /** @type {const} */ ([value, valueName(name, value, game.slug)]),
    );
    const width = options.reduce((sum, [, text]) => sum + text.length + 2, 0);
    return width <= ROOM
      ? choice(label, options, values[name], set, hint)
      : field(label, select(options, values[name], set, { "data-key": name }), hint);
  }
  const whole = schema.type === "integer";
  const input = h("input", {
    type: whole ? "number" : name === "day" ? "date" : "text",
    min: schema.minimum,
    max: name === "day" ? utcToday() : schema.maximum,
    value: values[name],
    onchange: () => set(!input.value ? schema.default : whole ? input.valueAsNumber : input.value),
  });
  return field(label, input, hint);
}

/** A switch, with settings of its own beneath it. @param {Setting} setting @param {Game} game @param {Json} values @param {() => void} changed */
function group(setting, game, values, changed) {
  const { name, schema, nullable } = setting;
  const parts = offeredSettings(schema, game.settings);
  const inner = h("div", { class: "stack inset" });
  const draw = () => {
    inner.hidden = !values[name];
    fill(inner, values[name] && parts.map((part) => control(part, game, values[name], changed)));
  };
  const turn = (/** @type {boolean} */ on) => {
    const usual = parts.map((part) => [part.name, part.schema.default ?? choicesOf(part)?.[0]]);
    values[name] = on ? Object.fromEntries(usual) : null;
    draw();
    changed();
  };
  draw();
  const label = settingName(name, game.slug);
  const head = nullable
    ? toggle(label, Boolean(values[name]), turn, settingHint(setting, game.slug))
    : h("h3", {}, label);
  return h("div", { class: "stack tight" }, head, inner);
}
