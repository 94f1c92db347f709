/** The move being made: which territories can be picked, and what can be sent with those that are. */

import { placeName, t } from "../../phrases/conquest.js";

/** @import { Json } from "../../core/types.js" */

/** A button, and the key that presses it. @typedef {{label: string, move: string, key?: string}} Action */

/**
 * @typedef {object} Draft
 * @property {string[]} picked
 * @property {string[]} offered
 * @property {string} prompt
 * @property {Action[]} actions
 * @property {boolean} [repeats] Another tap on the last territory presses the first button.
 * @property {{least: number, most: number, count: number}} [amount]
 * @property {Record<string, number>} [changes] What the move would do to the armies on the map.
 */

/** @type {Draft} */
export const NO_DRAFT = { picked: [], offered: [], prompt: "", actions: [] };

/** What follows the verb, in each listed move that has it. @param {string[]} moves @param {string} verb */
export const listedWith = (moves, verb) =>
  moves
    .map((move) => move.split(" "))
    .flatMap(([first, ...rest]) => (first === verb ? [rest] : []));

/**
 * Picks that the position no longer allows are left out.
 * @param {Json} state
 * @param {string[]} moves
 * @param {string[]} picked
 * @param {number} wanted The count that was asked for, which may be more than there is.
 * @returns {Draft}
 */
export function draftOf(state, moves, picked, wanted) {
  if (!moves.length) return NO_DRAFT;
  if (state.phase === "attack") return attacking(moves, picked);
  if (state.phase === "occupy") return occupying(state.occupation, wanted);
  if (state.phase === "fortify") return fortifying(state, moves, picked, wanted);
  return placing(state, moves, picked.at(-1) ?? "", wanted);
}

/** The picks after a tap. @param {Json} state @param {string[]} moves @param {Draft} draft @param {string} name */
export function afterTap(state, moves, { picked, offered }, name) {
  if (name === picked[0]) return [];
  if (offered.includes(name)) return [...picked.slice(0, 1), name];
  // An enemy that is tapped out of the blue is attacked from its strongest neighbour.
  const [attackers] = listedWith(moves, "blitz")
    .filter(([, target]) => target === name)
    .sort(([a], [b]) => state.territories[b].armies - state.territories[a].armies);
  return attackers ?? [name];
}

/** @param {number} least @param {number} most @param {number} wanted */
const amountOf = (least, most, wanted) => ({
  least,
  most,
  count: Math.max(least, Math.min(most, wanted)),
});

/** @param {string[]} names */
const routeIn = ([source, target]) => ({ source: placeName(source), target: placeName(target) });

/** @param {Json} state @param {string[]} moves @param {string} name @param {number} wanted @returns {Draft} */
function placing(state, moves, name, wanted) {
  const places = listedWith(moves, "place");
  const offered = [...new Set(places.map(([territory]) => territory))];
  const left = { count: state.reserves[state.mover] };
  if (!places.length) return { ...NO_DRAFT, prompt: t("must_trade") };
  if (!offered.includes(name)) {
    return {
      ...NO_DRAFT,
      offered,
      prompt: t(state.phase === "set-up" ? "set_one" : "place_where", left),
    };
  }
  const amount = amountOf(1, Math.max(...places.map(([, count]) => Number(count))), wanted);
  return {
    picked: [name],
    offered,
    prompt: t("place_in", { ...left, name: placeName(name) }),
    actions: [{ label: t("place", amount), move: `place ${name} ${amount.count}` }],
    repeats: true,
    amount,
    changes: { [name]: amount.count },
  };
}

/**
 * A source and then a target, as far as they have been picked.
 * @param {"attack" | "fortify"} phase
 * @param {string[][]} routes
 * @param {string[]} picked
 * @returns {Draft}
 */
function alongRoutes(phase, routes, [source, target]) {
  const offered = routes.filter(([from]) => from === source).map(([, to]) => to);
  if (!offered.length) {
    const prompt = t(routes.length ? `${phase}_from` : `${phase}_nothing`);
    return { ...NO_DRAFT, offered: [...new Set(routes.map(([from]) => from))], prompt };
  }
  const picked = offered.includes(target) ? [source, target] : [source];
  const prompt = picked[1]
    ? t("route", routeIn(picked))
    : t(`${phase}_to`, { name: placeName(source) });
  return { picked, offered, prompt, actions: [] };
}

/** @param {string[]} moves @param {string[]} picked @returns {Draft} */
function attacking(moves, picked) {
  const draft = alongRoutes("attack", listedWith(moves, "blitz"), picked);
  if (draft.picked.length < 2) return draft;
  const route = draft.picked.join(" ");
  const rolls = [3, 2, 1].map((count) => ({
    label: t("roll", { count }),
    move: `attack ${route} ${count}`,
    key: String(count),
  }));
  const blitz = { label: t("blitz"), move: `blitz ${route}`, key: "b" };
  const actions = [...rolls, blitz].filter(({ move }) => moves.includes(move));
  return { ...draft, actions, repeats: true };
}

/** @param {Json} occupation @param {number} wanted @returns {Draft} */
function occupying({ source, target, least, most }, wanted) {
  const amount = amountOf(least, most, wanted);
  return {
    picked: [source, target],
    offered: [],
    prompt: t("occupy_how", { name: placeName(target) }),
    // No tap confirms it: whoever taps on to attack cannot know which throw will be the last.
    actions: [{ label: t("occupy", amount), move: `occupy ${amount.count}`, key: "Enter" }],
    amount,
    changes: { [source]: least - amount.count, [target]: amount.count - least },
  };
}

/** Only the next territory is listed, and `regions` has the farther ones. @param {Json} state @param {string[]} moves @param {string[]} picked @param {number} wanted @returns {Draft} */
function fortifying(state, moves, picked, wanted) {
  const spare = new Map(listedWith(moves, "fortify").map(([from, , most]) => [from, Number(most)]));
  const routes = /** @type {string[][]} */ (state.regions).flatMap((region) =>
    region.flatMap((from) =>
      region.flatMap((to) => (spare.has(from) && to !== from ? [[from, to]] : [])),
    ),
  );
  const draft = alongRoutes("fortify", routes, picked);
  const [source, target] = draft.picked;
  if (!target) return draft;
  const amount = amountOf(1, spare.get(source) ?? 1, wanted);
  const move = `fortify ${source} ${target} ${amount.count}`;
  return {
    ...draft,
    actions: [{ label: t("fortify", amount), move }],
    repeats: true,
    amount,
    changes: { [source]: -amount.count, [target]: amount.count },
  };
}
