import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { button } from "./controls.js";
import { empty, later } from "./states.js";

/**
 * One of the API's lists, with a button for more.
 * @param {string} path
 * @param {() => import("../core/types.js").Json} query Asked again at each `refresh()`.
 * @param {object} how
 * @param {(item: any) => Node} how.row
 * @param {string} how.none What to say of an empty list.
 * @param {() => [whole: Element, rows: Element]} [how.frame] Left out, it is a `ul`.
 * @param {AbortSignal} [how.signal]
 * @param {Record<string, string>} [how.headers]
 */
export function paged(path, query, { row, none, frame, signal, headers }) {
  return later(async () => {
    const asked = query();
    let page = await get(path, asked, { signal, headers });
    if (!page.items.length) return empty(none);
    const list = h("ul", { class: "rows" });
    const [whole, rows] = frame?.() ?? [list, list];
    const add = () => {
      rows.append(...page.items.map(row));
      more.hidden = !page.next;
    };
    const next = async () => {
      page = await get(path, { ...asked, cursor: page.next }, { signal, headers });
      add();
    };
    const more = button(t("more"), next, { class: "quiet wide" });
    add();
    return [whole, more];
  });
}
