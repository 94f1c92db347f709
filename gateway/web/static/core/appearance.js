import { Preferences } from "./preferences.js";

export const SKINS = /** @type {const} */ (["walnut", "slate", "ivory"]);
export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

export const appearance = new Preferences("appearance", {
  skin: "walnut",
  theme: "auto",
  language: navigator.language.startsWith("ja") ? "ja" : "en",
});

/** It holds for the life of the document. @type {"en" | "ja"} */
export const language = appearance.value.language === "ja" ? "ja" : "en";

export function followAppearance() {
  const root = document.documentElement;
  root.lang = language;
  appearance.follow(({ skin, theme }) => Object.assign(root.dataset, { skin, theme }));
}
