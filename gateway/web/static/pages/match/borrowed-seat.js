/** A member plays their seat on somebody else's device, by four words. Its owner stays signed in. */

import { get, isProblem, post, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { show } from "../../core/router.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";

/** @import { LiveMatch } from "../../match/live-match.js" */

/**
 * The token is in this page's entry in the history, which outlasts a reload and no more.
 * @param {string} match
 * @returns {Promise<string | undefined>}
 */
export async function borrowedSeat(match) {
  const token = history.state?.seat;
  try {
    if (token) await get(`/v1/matches/${match}`, {}, { token });
    return token;
  } catch (error) {
    if (!isProblem(error, "unauthorized")) throw error;
    history.replaceState(null, "");
  }
}

/** The button that lends the device, or that hands it back. @param {LiveMatch} live */
export function lending(live) {
  const { status, seats, you } = live.view.value;
  const props = { class: "quiet small", "data-key": "lend" };
  if (live.token) return button(t("hand_back"), () => handBack(live), props);
  // A seat that holds its own dice links is tied to its own device.
  const lendable = seats.some(
    ({ player, custody }, seat) =>
      player?.name && !player.bot && custody !== "player" && !you.includes(seat),
  );
  return status === "playing" && lendable && button(t("lend"), () => lend(live.id), props);
}

/** @param {string} match */
async function lend(match) {
  const { fourWordsForm } = await import("../../ui/four-words.js");
  const words = fourWordsForm(t("do_join"), async (credential) => {
    const { token } = await post("/v1/sessions/seat", { ...credential, match });
    history.replaceState({ seat: token }, "");
    box.close();
    await show();
  });
  const box = dialog(t("lend"), h("p", { class: "muted" }, t("lend_hint")), words);
}

/** @param {LiveMatch} live */
async function handBack({ token }) {
  history.replaceState(null, "");
  await Promise.all([show(), remove("/v1/session", { token })]);
}
