import { get, Problem } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { me } from "../core/session.js";
import { field } from "./controls.js";
import { nameOf } from "./names.js";

/** @import { Player } from "../core/types.js" */

const PAUSE_MS = 200;

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

/** @param {string} prefix @returns {Promise<Player[]>} */
const named = async (prefix) => (await get("/v1/names", { prefix })).items;

/**
 * A field that completes a member's name.
 * @param {string} label
 * @param {{hint?: string, chosen?: Player, required?: boolean}} [how]
 */
export function memberField(label, { hint, chosen, required } = {}) {
  const names = h("datalist", { id: randomId() });
  const value = chosen && nameOf(chosen);
  const input = h("input", {
    list: names.id,
    autocomplete: "off",
    maxlength: 100,
    value,
    required,
  });
  const suggest = async () => {
    const typed = input.value.trim();
    // Without suggestions the field still works.
    const found = typed ? await named(typed).catch(() => []) : [];
    const others = found.filter(({ id, bot }) => !bot && id !== me.value?.id);
    fill(
      names,
      others.map(({ name }) => h("option", { value: name })),
    );
  };
  let timer = 0;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(suggest, PAUSE_MS);
  });
  const element = field(label, input, hint);
  element.append(names);

  return {
    element,
    typed: () => input.value,
    /** Null if the field is empty. A name that is nobody's is refused. */
    async member() {
      const typed = input.value.trim();
      if (!typed) return null;
      if (chosen && typed === value) return chosen;
      const found = (await named(typed)).find(({ name }) => folded(name ?? "") === folded(typed));
      if (!found) throw new Problem({ status: 404, code: "unknown_name" });
      return found;
    },
  };
}
