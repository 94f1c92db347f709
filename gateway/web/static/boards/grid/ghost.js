/** What a tap on the point under the pointer would do, shown faintly. */

import { placed } from "./ground.js";
import { washes } from "./marks.js";

/** @import { Table } from "./table.js" */

/** The stones that it would lay, or where a held piece would land. @param {Table} table */
export function ghostOf({ view, parts, hovered, picker, family, carries }) {
  if (!view?.moves.length || !parts || !hovered || !view.layout.cells.has(hovered)) return null;
  const route = picker.next.get(hovered);
  if (picker.taps.length) return route && washes(view.layout, [hovered], "held");
  if (carries) return null;

  /** @param {[string, string]} piece */
  const draw = ([point, kind]) =>
    placed(view.layout.cell(point), { class: !route && "barred" }, family.art(kind));
  const { shown } = parts.pieces;
  const after = new Map(route ? shown : family.hovered?.(hovered, view));
  if (route?.taps.length === 1) family.ahead(after, route.move, view);
  else if (route) family.staged?.(after, [hovered], view);
  return [...after].filter(([point]) => !shown.has(point)).map(draw);
}
