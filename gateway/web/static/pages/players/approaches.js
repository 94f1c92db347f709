/** What the reader can do about another player: challenge, write, befriend or ignore. */

import { get, put, remove } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/players.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/toast.js";

/** @param {import("../../core/types.js").Player} player @param {AbortSignal} signal */
export function approaches(player, signal) {
  const challenge = async () =>
    (await import("../../setup/setup.js")).openSetup(
      player.bot ? { bot: player.bot } : { friend: player },
    );
  const ties = h("span");

  /** @param {"buddies" | "ignores" | null} held */
  const draw = (held) =>
    fill(
      ties,
      /** @type {const} */ (["buddies", "ignores"]).map((tie) => {
        const change = async () => {
          await (tie === held ? remove : put)(`/v1/me/${tie}/${player.id}`);
          draw(tie === held ? null : tie);
        };
        return button(t(`${tie === held ? "leave" : "join"}_${tie}`), change, { "data-key": tie });
      }),
    );
  if (!player.bot)
    get(`/v1/me/ties/${player.id}`, {}, { signal }).then(({ tie }) => draw(tie), complain);

  return h(
    "div",
    { class: "row approaches" },
    button(t(player.bot ? "play_this_bot" : "challenge"), challenge, { class: "primary" }),
    !player.bot && [
      h("a", { class: "button", href: `/me/messages/${player.id}` }, t("message")),
      ties,
    ],
  );
}
