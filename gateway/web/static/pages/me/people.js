/** Buddies and ignores. */

import { put, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../phrases/me.js";
import { button, form } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { memberField } from "../../ui/member-field.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { frame } from "./frame.js";

/** @import { Player } from "../../core/types.js" */

/** @param {import("../../core/router.js").Visit} visit */
export function render(visit) {
  // To put somebody on one list takes them off the other.
  /** @type {() => Promise<unknown>} */
  const refresh = () => Promise.all(lists.map(({ list }) => list.refresh()));
  const lists = /** @type {const} */ (["buddies", "ignores"]).map((tie) =>
    tiesOf(tie, refresh, visit.signal),
  );
  return frame(
    visit,
    "people",
    h(
      "div",
      { class: "columns" },
      lists.map(({ card }) => card),
    ),
  );
}

/** @param {"buddies" | "ignores"} tie @param {() => unknown} changed @param {AbortSignal} signal */
function tiesOf(tie, changed, signal) {
  const path = `/v1/me/${tie}`;

  /** @param {Player & {online: boolean}} player */
  const row = (player) => {
    const play = async () => (await import("../../setup/setup.js")).openSetup({ friend: player });
    const write = {
      href: `/me/messages/${player.id}`,
      "aria-label": t("write"),
      title: t("write"),
    };
    return h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        playerLink(player),
        player.online && h("small", { class: "good" }, t("online")),
      ),
      tie === "buddies" && [
        h("a", { class: "button quiet square", ...write }, icon("mail")),
        button(t("challenge"), play, { class: "small" }),
      ],
      button(t("remove"), () => remove(`${path}/${player.id}`).then(changed), { class: "small" }),
    );
  };
  const list = paged(path, () => ({}), { row, none: t("nobody"), signal });

  const who = memberField(t("add_by_name"), { required: true });
  const adding = form(t("add"), add, who.element);
  async function add() {
    const member = await who.member();
    if (member) await put(`${path}/${member.id}`);
    adding.reset();
    await changed();
  }
  return { list, card: section(t(tie), t(`${tie}_hint`), list, adding) };
}
