/** What the games put on the table: cards, piles and little tables of scores. */

import { h, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { CARD, cardBack, cardSpace, SMALL_CARD } from "../cards/cards.js";

/** @import { Child, Props } from "../../core/dom.js" */
/** @import { Pack } from "../cards/packs.js" */
/** @import { Sight } from "./game.js" */

await useStyles("./pieces.css", import.meta.url);

export const FACE_DOWN = "?";

/** @param {Pack} pack @param {string | null | undefined} card With none, the place for one. @param {Props} [props] */
export function cardOn(pack, card, props = {}) {
  const known = card && card !== FACE_DOWN;
  const told = known ? { role: "img", "aria-label": pack.name(card) } : { "aria-hidden": true };
  return svg(
    "svg",
    {
      viewBox: `0 0 ${CARD.width} ${CARD.height}`,
      ...told,
      ...props,
      class: ["pasteboard", props.class].flat(),
    },
    known ? pack.face(card) : card ? cardBack() : cardSpace(),
  );
}

/** Small enough for a line of text. @param {Pack} pack @param {string[]} cards */
export function strip(pack, cards) {
  const viewBox = `0 0 ${SMALL_CARD.width} ${SMALL_CARD.height}`;
  const small = cards.map((card) =>
    svg("svg", { viewBox, role: "img", "aria-label": pack.name(card) }, pack.small(card)),
  );
  return h("span", { class: "card-strip" }, small);
}

/** A suit or colour, by its sign and its name. @param {Pack} pack @param {string} suit */
export const suitBadge = (pack, suit) =>
  h(
    "span",
    { class: "suit-badge" },
    svg("svg", { viewBox: "-13 -13 26 26", "aria-hidden": true }, pack.suitSign(suit)),
    pack.suitName(suit),
  );

/** The props of something that a seat has just played, which slides in from there. @param {Sight} sight @param {number} seat */
export const arriving = (sight, seat) => ({ class: "arriving", style: sight.bearing(seat) });

/** Cards side by side, of which the last few may have just come. @param {Sight} sight @param {string[]} cards @param {number} [fresh] */
export function spread(sight, cards, fresh = 0) {
  const seat = sight.just("move_played")?.seat ?? null;
  const props = (/** @type {number} */ place) =>
    seat !== null && place >= cards.length - fresh ? arriving(sight, seat) : {};
  const laid = cards.map((card, place) => h("span", {}, cardOn(sight.pack, card, props(place))));
  return h("div", { class: "card-spread" }, laid);
}

/** @param {Child} cards @param {Child} caption @param {() => void} [tap] Its move has a button too, for the keyboard. */
export const pile = (cards, caption, tap) =>
  h(
    "figure",
    { class: ["card-pile", tap && "tappable"], onclick: tap },
    cards,
    h("figcaption", {}, caption),
  );

/** @param {Sight} sight */
export const stock = ({ pack, state, tap }) =>
  pile(
    cardOn(pack, state.stock_size ? FACE_DOWN : null),
    t("stock", { count: state.stock_size }),
    tap("stock"),
  );

/** @param {Child[]} heads @param {Child[][]} rows Each begins with its own heading. */
export const tally = (heads, rows) =>
  h(
    "table",
    { class: "card-tally" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h(head ? "th" : "td", {}, head)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([head, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, h("bdi", {}, head)),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/**
 * A deal's result, with a row for each seat that ends in its points and its total.
 * @param {Pick<Sight, "name" | "state">} sight @param {number[]} points @param {[head: string, bySeat: Child[]][]} columns
 */
export const scoresOf = ({ name, state }, points, ...columns) =>
  tally(
    ["", ...columns.map(([head]) => head), t("points"), t("total")],
    points.map((own, seat) => [
      name(seat),
      ...columns.map(([, bySeat]) => bySeat[seat]),
      h("b", {}, own > 0 ? `+${own}` : own),
      state.scores[seat],
    ]),
  );

/** A trick in little, with a name under each play. @param {Sight} sight @param {{seat: number, cards: string[]}[]} plays @param {number} [winner] */
export const trickLine = ({ pack, name }, plays, winner) =>
  plays.length > 0 &&
  h(
    "ol",
    { class: "trick-line" },
    plays.map(({ seat, cards }) =>
      h(
        "li",
        { class: seat === winner && "winning" },
        strip(pack, cards),
        h("bdi", {}, name(seat)),
      ),
    ),
  );

/** In a deal's result, since the next deal has swept it from the table. @param {Child} line */
export const finalTrick = (line) =>
  h("div", { class: "final-trick" }, h("small", {}, t("last_trick")), line);
