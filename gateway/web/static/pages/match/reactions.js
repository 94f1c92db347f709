/** What the seats say to each other: a log, a way to add to it, and each new one over the board. */

import { get, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { playerName } from "../../ui/names.js";
import { complain } from "../../ui/toast.js";

/** @import { Json } from "../../core/types.js" */

const MOST_FLOATING = 2;

/** @type {Json | null} */
let choices = null;

/** The emoji, phrases and marks of applause on offer. @returns {Promise<Json>} */
export async function reactionChoices() {
  choices ??= await get("/v1/reactions");
  return /** @type {Json} */ (choices);
}

/** @param {import("../../match/live-match.js").LiveMatch} live */
export function reactions(live) {
  const { signal, token } = live;
  const path = `/v1/matches/${live.id}/reactions`;
  /** @type {Map<string, Json>} */
  const said = new Map();
  const log = h("ol", { class: "said", role: "log" });
  const bar = h("div", { class: "stack tight" });
  const element = h(
    "section",
    { class: "card stack tight", "aria-label": t("reactions") },
    log,
    bar,
  );
  const floating = h("div", { class: "floating", "aria-hidden": true });
  const message = h("input", { maxlength: 140, placeholder: t("say"), "aria-label": t("say") });
  let offered = "";

  /** @param {Json} reaction */
  const words = ({ seat, emoji, phrase, message }) => {
    const { player } = live.view.value.seats[seat];
    const text = t.maybe(`phrase_${phrase}`) ?? message;
    return [player && playerName(player), ` ${emoji} `, text && h("bdi", {}, text)];
  };

  /** @param {Json[]} heard */
  function add(heard) {
    for (const reaction of heard) said.set(reaction.id, reaction);
    const inOrder = [...said.values()].sort((one, other) => one.at - other.at);
    fill(
      log,
      inOrder.map((reaction) => h("li", {}, words(reaction))),
    );
    draw();
    log.scrollTop = log.scrollHeight;
  }

  /** @param {Json} body */
  async function send(body) {
    const sent = await post(path, body, { token });
    if (body.message) message.value = "";
    add([sent]);
  }

  function draw() {
    const { status, you, seats } = live.view.value;
    const seated = you.length > 0 && you.length < seats.length;
    const thanked = [...said.values()].some((r) => r.phrase === "thanks" && you.includes(r.seat));
    const due = status === "playing" ? "all" : status === "finished" && !thanked ? "thanks" : "";
    const now = choices && seated ? due : "";
    element.hidden = !now && !said.size;
    if (now === offered || !choices) return;
    offered = now;
    const phrase = (/** @type {Json} */ { name, emoji, text }) =>
      button(`${emoji} ${t.maybe(`phrase_${name}`) ?? text}`, () => send({ phrase: name }), {
        class: "quiet small",
      });
    const react = (/** @type {string} */ emoji) =>
      send({ emoji, message: message.value.trim() || null });
    /** @type {{emoji: string[], phrases: Json[]}} */
    const { emoji, phrases } = /** @type {any} */ (choices);
    fill(
      bar,
      now === "thanks" && phrases.filter(({ name }) => name === "thanks").map(phrase),
      now === "all" && [
        message,
        h(
          "div",
          { class: "emoji" },
          emoji.map((one) => button(one, () => react(one), { class: "quiet" })),
        ),
        h("details", { class: "phrases" }, h("summary", {}, t("phrases")), phrases.map(phrase)),
      ],
    );
  }

  // A message never goes without an emoji, so Enter sends it with the mildest.
  message.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !message.value.trim()) return;
    send({ emoji: "🍵", message: message.value.trim() }).catch(complain);
  });

  live.aside.follow((frame) => {
    if (frame?.op !== "reaction") return;
    add([frame.reaction]);
    const bubble = h("p", {}, words(frame.reaction));
    floating.append(bubble);
    if (floating.children.length > MOST_FLOATING) floating.firstChild?.remove();
    if (choices) setTimeout(() => bubble.remove(), choices.float_ms);
    else bubble.remove();
  }, signal);
  live.view.follow(draw, signal);

  const read = async () => {
    const [{ items }] = await Promise.all([get(path, {}, { signal, token }), reactionChoices()]);
    add(items);
  };
  live.watching.follow((begun) => begun && read().catch(complain), signal);
  return { element, floating };
}
