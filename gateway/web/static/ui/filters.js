/** Controls that narrow a list. What is chosen is kept in the address, so it can be passed on. */

import { familyName, gameName } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { setQuery } from "../core/router.js";
import { field, select } from "./controls.js";

/** @import { Game } from "../core/types.js" */

const PAUSE_MS = 250;

export class Filters {
  /** Only what a control has accepted, so a mangled address refuses no list. @type {Record<string, string>} */
  values = {};
  /** @type {() => unknown} */
  changed = () => {};
  #query;

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.#query = query;
  }

  /** @param {Record<string, string>} changes An empty value is the default. */
  set(changes) {
    Object.assign(this.values, changes);
    setQuery({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
    this.changed();
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {(readonly [string, string])[]} options The first is the default.
   */
  pick(name, label, options) {
    const [asked] = options.find(([value]) => value === this.#query.get(name)) ?? options[0];
    this.values[name] = asked;
    return field(
      label,
      select(options, asked, (value) => this.set({ [name]: value })),
    );
  }

  /** @param {string} name @param {string} label @param {import("../core/dom.js").Props} [props] */
  enter(name, label, props = {}) {
    const input = h("input", { type: "search", maxlength: 100, ...props });
    // A field for a date or a number drops what is not one.
    input.value = this.#query.get(name)?.slice(0, 100) ?? "";
    const typed = () => (input.validity.valid ? input.value.trim() : "");
    this.values[name] = typed();
    let timer = 0;
    input.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => input.isConnected && this.set({ [name]: typed() }), PAUSE_MS);
    });
    return field(label, input);
  }

  /**
   * One list of games, under their families. It sets `game`, or else `family`.
   * @param {string} label
   * @param {Game[]} games
   * @param {string} any The text for neither.
   * @param {(family: string) => string} [whole] The text for a family. Left out, none is offered.
   */
  pickGame(label, games, any, whole) {
    const neither = { game: "", family: "" };
    /** @type {Map<HTMLOptionElement, typeof neither>} */
    const meanings = new Map();
    Object.assign(this.values, neither);
    /** @param {string} text @param {Partial<typeof neither>} meaning */
    const option = (text, meaning) => {
      const selected = Object.entries(meaning).some(([name, is]) => this.#query.get(name) === is);
      const made = h("option", { selected }, text);
      meanings.set(made, { ...neither, ...meaning });
      if (selected) Object.assign(this.values, meanings.get(made));
      return made;
    };
    const groups = [...Map.groupBy(games, (game) => game.family)].map(([family, own]) =>
      h(
        "optgroup",
        { label: familyName(family) },
        whole && own.length > 1 && option(whole(familyName(family)), { family }),
        own.map((game) => option(gameName(game), { game: game.slug })),
      ),
    );
    const list = h("select", {}, option(any, {}), groups);
    list.addEventListener("change", () =>
      this.set(meanings.get(list.selectedOptions[0]) ?? neither),
    );
    return field(label, list);
  }
}

/** @param {...import("../core/dom.js").Child} fields */
export const filterBar = (...fields) => h("div", { class: "filters" }, fields);
