import { create, get, lastWritten, post, remove } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { dateAndTime } from "../../core/format.js";
import { socket } from "../../core/socket.js";
import { t } from "../../phrases/me.js";
import { button, form, iconButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { playerLink } from "../../ui/names.js";
import { countUnread } from "../../ui/news.js";
import { empty } from "../../ui/states.js";
import { complain } from "../../ui/toast.js";

/** @import { Json } from "../../core/types.js" */

/** The messages between me and another member, live. @param {string} other @param {AbortSignal} signal */
export async function conversation(other, signal) {
  const path = `/v1/me/conversations/${other}`;
  const read = (/** @type {string | undefined} */ cursor = undefined) =>
    get(`${path}/messages`, { cursor, min_position: lastWritten() }, { signal });
  const [player, latest] = await Promise.all([get(`/v1/players/${other}`, {}, { signal }), read()]);
  /** @type {Map<string, Json>} */
  const messages = new Map();
  // It is laid out from the bottom, so that it opens at the latest and stays there.
  const thread = h("div", { class: "thread", role: "log", tabindex: 0 });
  let { next } = latest;
  let readThrough = 0;

  /** @param {Json[]} more */
  function add(more) {
    for (const message of more) messages.set(message.id, { ...message, ...kept(message) });
    const inOrder = [...messages.values()].sort((one, two) => two.position - one.position);
    const earlier = button(t("earlier"), readEarlier, { class: "quiet small" });
    fill(thread, inOrder.length ? inOrder.map(bubble) : empty(t("no_messages")), next && earlier);
    markRead().catch(complain);
  }

  /** A deletion keeps the message's place. @param {Json} message */
  const kept = ({ id, position }) => ({ position: messages.get(id)?.position ?? position });

  async function readEarlier() {
    const page = await read(next);
    next = page.next;
    add(page.items);
  }

  async function markRead() {
    const theirs = [...messages.values()].filter(({ sender }) => sender === other);
    const through = Math.max(0, ...theirs.map(({ position }) => position));
    if (document.hidden || through <= readThrough) return;
    readThrough = through;
    await post(`${path}/read`, { through });
    await countUnread();
  }

  /** @param {Json} message */
  function bubble(message) {
    const { id, sender, text, at } = message;
    const erase = async () => {
      if (!(await confirmed(t("delete"), t("delete_sure")))) return;
      await remove(`${path}/messages/${id}`);
      add([{ ...message, text: null }]);
      await countUnread();
    };
    return h(
      "div",
      { class: ["bubble", sender !== other && "own"] },
      h("p", { class: ["written", text === null && "muted"], dir: "auto" }, text ?? t("deleted")),
      h("small", {}, dateAndTime(at)),
      sender !== other && text !== null && iconButton("close", t("delete"), erase),
    );
  }

  const text = h("textarea", {
    rows: 2,
    required: true,
    maxlength: 2000,
    "aria-label": t("message"),
  });
  const writing = form(t("send"), send, text);
  async function send() {
    const sent = text.value;
    add([await create(`${path}/messages`, { text: sent })]);
    text.value = text.value.replace(sent, "");
    countUnread();
  }
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    writing.requestSubmit();
  });

  socket.watchTopic(
    "mine",
    ({ op, topic, message }) => {
      if (op === "message" && message.sender === other) add([message]);
      // What came while the socket was down is not sent again.
      if (topic === "mine") read().then(({ items }) => add(items), complain);
    },
    signal,
  );
  document.addEventListener("visibilitychange", () => markRead().catch(complain), { signal });
  add(latest.items);
  return h("div", { class: "stack" }, h("h2", {}, playerLink(player)), thread, writing);
}
