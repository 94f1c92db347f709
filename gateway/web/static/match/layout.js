/** A board between its players, with its move list: what a match and its replay both show. */

import { h, useStyles } from "../core/dom.js";
import { t } from "../phrases/match.js";
import { iconButton } from "../ui/controls.js";
import { openSettings } from "../ui/settings.js";
import { moveList } from "./move-list.js";
import { seatBars } from "./seats.js";

/** @import { Child } from "../core/dom.js" */

await useStyles("./match.css", import.meta.url);

/**
 * @param {import("../boards/mount.js").MountedBoard} board
 * @param {object} how
 * @param {AbortSignal} how.signal
 * @param {(version: number | null) => void} how.go
 * @param {() => void} how.onFlip
 * @param {Child} [how.over] Laid over the board.
 */
export function matchLayout({ element: board, module }, { signal, go, onFlip, over }) {
  const flip = () => {
    layout.flipped = !layout.flipped;
    onFlip();
  };
  const seats = seatBars(module, signal);
  const moves = moveList(
    go,
    signal,
    iconButton("flip", t("flip"), flip),
    iconButton("settings", t("board_settings"), () => openSettings(module.settings)),
  );
  const standing = h("div", { class: "standing" });
  const margin = h("div", { class: "margin stack" });
  const element = h(
    "div",
    { class: "match" },
    seats.far,
    h("div", { class: "table" }, board, over),
    seats.near,
    h("div", { class: "sheet card" }, standing, moves.element),
    margin,
  );
  const layout = { element, seats, moves, standing, margin, flipped: false };
  return layout;
}
