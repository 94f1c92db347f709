/** The dice roller. Its dice are in the address, as in `?dice=2&sides=6`. */

import { create, get } from "../../core/api.js";
import { fill, h, hasModifier, useStyles } from "../../core/dom.js";
import { setQuery, signInAddress } from "../../core/router.js";
import { me } from "../../core/session.js";
import { t } from "../../phrases/roller.js";
import { button, choice } from "../../ui/controls.js";
import { die } from "../../ui/dice.js";
import { section } from "../../ui/section.js";
import { empty, later } from "../../ui/states.js";
import { keptRolls } from "./kept.js";
import { oddsChart } from "./odds.js";

await useStyles("./roller.css", import.meta.url);

export const open = true;

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ query, signal, setTitle }) {
  setTitle(t("title"));
  const asked = (/** @type {string} */ name, /** @type {number[]} */ offered) =>
    offered.find((value) => String(value) === query.get(name));
  let hand = { dice: asked("dice", COUNTS) ?? 2, sides: asked("sides", SIDES) ?? 6 };
  /** The total of this hand's latest roll. @type {number | null} */
  let rolled = null;
  /** @type {ReturnType<typeof oddsChart> | null} */
  let chart = null;

  const [lying, total] = [h("div", { class: "lying" }), h("p", { class: "total" })];
  const odds = later(async () => {
    const table = await get("/v1/dice/odds", hand, { signal });
    const made = oddsChart(table);
    if (table.dice === hand.dice && table.sides === hand.sides) chart = made;
    if (rolled !== null) chart?.show(rolled);
    return h("div", { class: "stack" }, made.content);
  });
  const kept = me.value ? later(() => keptRolls(signal)) : null;

  const roll = button(
    "",
    async () => {
      const thrown = hand;
      const result = await create("/v1/dice/rolls", thrown, { signal });
      kept?.refresh();
      if (thrown !== hand) return;
      rolled = result.total;
      lay(result.faces);
      chart?.show(result.total);
    },
    { class: "primary", "aria-keyshortcuts": "R" },
  );

  /** @param {(number | null)[]} faces */
  function lay(faces = Array(hand.dice).fill(null)) {
    lying.classList.toggle("tumbling", rolled !== null);
    fill(
      lying,
      faces.map((face) => die(face, hand.sides)),
    );
    total.textContent = rolled === null ? "" : t("total", { total: rolled });
    roll.textContent = t("roll", { dice: `${hand.dice}d${hand.sides}` });
  }

  /** @param {Partial<typeof hand>} change */
  function takeUp(change) {
    [hand, rolled, chart] = [{ ...hand, ...change }, null, null];
    setQuery(hand);
    lay();
    odds.refresh();
  }

  // Not `isShortcut`: R should roll while the focus is still on the choice of dice.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const busy = event.repeat || hasModifier(event) || document.querySelector("dialog[open]");
    if (event.key.toLowerCase() === "r" && !busy) roll.click();
  };
  addEventListener("keydown", onKey, { signal });
  lay();

  const tray = h(
    "div",
    { class: "card stack" },
    h("div", { class: "tray", role: "status" }, lying, total),
    roll,
    choice(
      t("how_many"),
      COUNTS.map((n) => [n, String(n)]),
      hand.dice,
      (dice) => takeUp({ dice }),
    ),
    choice(
      t("kind"),
      SIDES.map((n) => [n, `d${n}`]),
      hand.sides,
      (sides) => takeUp({ sides }),
    ),
  );
  const signIn = h("a", { class: "button", href: signInAddress() }, t("sign_in"));
  return h(
    "div",
    { class: "page roller" },
    h("h1", {}, t("title")),
    h("div", { class: "halves" }, tray, section(t("odds"), null, odds)),
    section(t("yours"), kept && t("yours_hint"), kept ?? empty(t("not_kept"), signIn)),
  );
}
