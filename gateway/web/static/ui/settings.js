import { appearance, language, SKINS, THEMES } from "../core/appearance.js";
import { fill, h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { button, choice } from "./controls.js";
import { dialog } from "./dialog.js";

/** @import { BoardSettings } from "../boards/board.js" */

/** The settings of the whole app, under those of a board if one is given. @param {BoardSettings} [board] */
export function openSettings(board) {
  const body = h("div", { class: "stack" });
  const draw = () => {
    const { skin, theme } = appearance.value;
    const skins = SKINS.map((name) => /** @type {const} */ ([name, t(name)]));
    const themes = THEMES.map((name) => /** @type {const} */ ([name, t(name)]));
    /** @type {[string, string][]} */
    const languages = [
      ["en", "English"],
      ["ja", "日本語"],
    ];
    fill(
      body,
      board && [board.draw(), h("hr")],
      choice(t("skin"), skins, skin, (skin) => appearance.change({ skin })),
      choice(t("theme"), themes, theme, (theme) => appearance.change({ theme })),
      choice(t("language"), languages, language, (language) => {
        appearance.change({ language });
        location.reload();
      }),
      h("div", { class: "row end" }, button(t("reset"), reset, { "data-key": "reset" })),
    );
  };
  const reset = () => {
    board?.reset();
    appearance.change({ skin: "walnut", theme: "auto" });
    draw();
  };
  draw();
  dialog(t("settings"), body);
}
