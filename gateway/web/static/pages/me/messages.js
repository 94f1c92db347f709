/** The conversations, and one of them at `/me/messages/{id}`. */

import { lastWritten } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { relative } from "../../core/format.js";
import { navigate } from "../../core/router.js";
import { t } from "../../phrases/me.js";
import { form } from "../../ui/controls.js";
import { memberField } from "../../ui/member-field.js";
import { playerName } from "../../ui/names.js";
import { unread } from "../../ui/news.js";
import { paged } from "../../ui/paged.js";
import { later } from "../../ui/states.js";
import { conversation } from "./conversation.js";
import { frame } from "./frame.js";

/** @param {import("../../core/router.js").Visit} visit */
export function render(visit) {
  const { params, signal } = visit;

  /** @param {import("../../core/types.js").Json} talk */
  const row = ({ player, last, unread }) =>
    h(
      "li",
      { "aria-current": player.id === params.id },
      h(
        "a",
        { class: "plain grow", href: `/me/messages/${player.id}` },
        h("b", {}, playerName(player)),
        h("small", {}, h("bdi", {}, last.text ?? t("deleted"))),
      ),
      unread > 0 ? h("span", { class: "count" }, unread) : h("small", {}, relative(last.at)),
    );
  const query = () => ({ min_position: lastWritten() });
  const list = paged("/v1/me/conversations", query, { row, none: t("no_messages"), signal });
  // The count is read again whenever a message comes, is sent or is read.
  let first = true;
  unread.follow(() => first || list.refresh(), signal);
  first = false;

  const who = memberField(t("write_to"), { required: true });
  const begin = async () => {
    const member = await who.member();
    if (member) await navigate(`/me/messages/${member.id}`);
  };
  return frame(
    visit,
    "messages",
    h(
      "div",
      { class: ["post", params.id && "reading"] },
      h("section", { class: "card stack talks" }, list, form(t("write"), begin, who.element)),
      params.id &&
        h(
          "section",
          { class: "card" },
          later(() => conversation(params.id, signal)),
        ),
    ),
  );
}
