/** Who should hold a seat's dice links, and who does. */

import { me } from "../../core/session.js";
import { t } from "../../phrases/backgammon.js";
import { SHADES } from "./drawing.js";

/** @import { Scene } from "../board.js" */

/** In correspondence play, nobody is there to answer the other seat's roll. @param {import("../../core/types.js").Json | null} clock */
export const wantsCustody = (clock) => clock?.kind !== "deadline";

/** By the signed events and not by the view. @param {Scene} scene */
export function custody({ entries, you }) {
  const taken = entries.filter(({ event }) => event.type === "seat_taken");
  return taken.map(({ event: { seat, data } }) => {
    const own = you.includes(Number(seat));
    const here = own && data.key === me.value?.key?.publicKey;
    const holder =
      data.custody !== "player" ? "server" : here ? "here" : own ? "elsewhere" : "player";
    return { own, holder, text: t(`links_${holder}`, { name: t(SHADES[Number(seat)]) }) };
  });
}

/** A browser asks to hold its links wherever it can, so it says when it does not. @param {Scene} scene */
export function custodyWarning(scene) {
  const terms = scene.entries.findLast(({ event }) =>
    ["match_created", "terms_changed"].includes(event.type),
  );
  const couldHold = me.value?.key && wantsCustody(terms?.event.data.clock);
  const amiss = custody(scene).find(
    ({ own, holder }) => own && (holder === "elsewhere" || (holder === "server" && couldHold)),
  );
  return !scene.outcome && amiss?.text;
}
