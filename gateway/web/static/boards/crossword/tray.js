/** Under the table: the hand, and the buttons that act on it. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/crossword.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { capital } from "../words/spelling.js";
import { WILD } from "./steps.js";

/** @import { Builder } from "./builder.js" */
/** @typedef {(deed: () => unknown) => unknown} Act */

/** @param {Builder} builder @param {Act} act */
export const handTiles = (builder, act) =>
  builder.layout.hand.map((face, place) =>
    h(
      "button",
      {
        type: "button",
        class: face === WILD && "wild",
        "data-place": place,
        "data-key": place,
        "aria-label": face === WILD ? t("wild") : capital(face),
        "aria-pressed": builder.picked === place,
        // A pointer is heard in `pointing.js`, so this is for keys and assistive tools.
        onclick: (/** @type {MouseEvent} */ { detail }) =>
          detail || act(() => builder.tapHand(place)),
      },
      capital(face),
    ),
  );

/** @param {import("../../core/types.js").Json} state @param {Builder} builder @param {Act} act */
export function handButtons({ can_draw, can_trade, in_bag }, builder, act) {
  /** @param {Parameters<typeof t>[0]} name @param {() => unknown} deed @param {import("../../core/dom.js").Props} [props] */
  const offer = (name, deed, props) =>
    button(t(name), () => act(deed), { class: "small", "data-key": name, ...props });
  const { held, layout } = builder;
  const liftAll = async () => {
    if (await confirmed(t("lift_all"), t("lift_all_sure"))) builder.liftAll();
  };
  return [
    h("span", { class: "grow muted" }, t("in_bag", { count: in_bag })),
    builder.heldWild && offer("rename", () => builder.rename()),
    held
      ? offer("lift", () => builder.lift(held))
      : offer("lift_all", liftAll, { disabled: !layout.tiles.length }),
    offer("trade", () => builder.offerTrade(), {
      title: t("trade_hint"),
      disabled: !can_trade,
      "aria-pressed": builder.trading,
    }),
    offer("draw", () => builder.draw(), {
      class: ["small", can_draw && "primary"],
      disabled: !can_draw,
    }),
  ];
}
