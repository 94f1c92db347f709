/** The beginner's method, a stage at a time. Its practice cubes turn in the browser alone. */

import { handledCube } from "../../boards/cube/handling.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/cube.js";
import { button, choice } from "../../ui/controls.js";
import { isDone, practiceCube, STAGES } from "./cube-stages.js";

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ setTitle }) {
  setTitle(t("lesson"));
  const text = h("section", { class: "card stack" });
  const cube = handledCube(() => cube.say(t(isDone(stage, cube.stickers()) ? "done" : "how")));
  let [stage, number] = [STAGES[0], 0];

  const solution = () => stage.cases[number % stage.cases.length];

  function setUp(chosen = stage, next = number) {
    [stage, number] = [chosen, next];
    cube.show(practiceCube(stage, solution()), true);
    cube.say(t("how"));
    const turns = (/** @type {string} */ written) => h("p", { class: "cube-turns" }, written);
    fill(
      text,
      h("h2", {}, t.maybe(stage.name)),
      h("p", {}, t.maybe(`${stage.name}?`)),
      stage.sequences.map(turns),
      h("details", {}, h("summary", {}, t("this_case")), turns(solution())),
      h(
        "div",
        { class: "row" },
        button(t("show_me"), demonstrate, { "data-key": "show" }),
        button(t("again"), () => setUp(), { "data-key": "again" }),
        button(t("another"), () => setUp(stage, number + 1), { "data-key": "another" }),
      ),
      h("small", {}, t("reading")),
    );
  }

  function demonstrate() {
    setUp();
    cube.type(solution());
  }

  setUp();
  const stages = STAGES.map((each) => /** @type {const} */ ([each, t.maybe(each.name)]));
  return h(
    "div",
    { class: "page" },
    h("h1", {}, t("lesson")),
    h("p", { class: "muted" }, t("lesson_intro"), " ", h("a", { href: "/games/cube" }, t("play"))),
    choice(t("stage"), stages, stage, (chosen) => setUp(chosen, 0)),
    h("div", { class: "columns" }, cube.element, text),
  );
}
