/** The players on either side of the board, with their colours, scores and clocks. */

import { fill, h, useStyles } from "../core/dom.js";
import { signed } from "../core/format.js";
import { every } from "../core/time.js";
import { t } from "../phrases/match.js";
import { playerLink } from "../ui/names.js";
import { clockDial } from "./clock.js";
import { seatName, sharesPlayer } from "./seat-names.js";

/** @import { BoardModule } from "../boards/board.js" */
/** @import { Match } from "../core/types.js" */

await useStyles("./seats.css", import.meta.url);

const TICK_MS = 100;
/** With more, those above the board would push it off a phone's screen. */
const MOST_FACING = 4;

/** @param {BoardModule} module @param {AbortSignal} signal */
export function seatBars(module, signal) {
  const far = h("div", { class: "seats far" });
  const near = h("div", { class: "seats near" });
  let tick = () => {};
  every(TICK_MS, () => tick(), signal);

  return {
    far,
    near,
    /**
     * @param {Match} match
     * @param {boolean} flipped
     * @param {number} [seenAt] When its clocks were read. Left out, they stand still.
     */
    show(match, flipped, seenAt) {
      const count = match.seats.length;
      const bottom = ((match.you[0] ?? 0) + Number(flipped)) % count;
      const dials = match.seats.map(clockDial);
      const bars = dials.map((dial, seat) => bar(module, match, seat, dial.element));
      const together = count > MOST_FACING || Boolean(module.drawsSeats);
      near.classList.toggle("crowd", together);
      far.classList.toggle("crowd", count > 2);
      fill(near, together ? [bars.slice(bottom), bars.slice(0, bottom)] : bars[bottom]);
      fill(far, !together && [bars.slice(bottom + 1), bars.slice(0, bottom)]);
      tick = () => {
        const since = seenAt === undefined ? 0 : performance.now() - seenAt;
        for (const [seat, dial] of dials.entries()) dial.show(match.clock, seat, since);
      };
      tick();
    },
  };
}

/** @param {BoardModule} module @param {Match} match @param {number} seat @param {Element} clock */
function bar(module, match, seat, clock) {
  const { player, offered_to, away_since } = match.seats[seat];
  const side = module.side?.(match, seat) ?? {};
  const onTurn = match.status === "playing" && match.turn.includes(seat);
  const rating = match.ratings?.[seat];
  const change = rating ? rating.after - rating.before : 0;
  const who = player ?? offered_to;
  const title = side.name ?? (sharesPlayer(match, seat) && seatName(match, seat));
  const crowned = match.seats.length > 2 && match.outcome?.winners.includes(seat);
  return h(
    "div",
    { class: ["seat", onTurn && "on-turn", !player && "muted"], "data-seat": seat },
    side.colour && h("span", { class: "swatch", style: { background: side.colour } }),
    h(
      "div",
      { class: "who" },
      who ? playerLink(who) : t("empty_seat"),
      h(
        "small",
        {},
        title && h("span", {}, title),
        crowned && h("span", { class: "good" }, t("winner")),
        match.state?.retired?.includes(seat) && h("span", { class: "bad" }, t("gave_up")),
        rating && h("span", {}, rating.after),
        rating && h("span", { class: change < 0 ? "bad" : "good" }, signed(change)),
        Boolean(away_since) && !match.outcome && h("span", { class: "bad" }, t("away")),
        onTurn && h("span", { class: "unseen" }, t("on_turn")),
      ),
    ),
    side.score !== undefined && h("span", { class: "score" }, side.score),
    clock,
  );
}
