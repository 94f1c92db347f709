/** The window on the table, with the buttons that zoom and turn it. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/crossword.js";
import { iconButton } from "../../ui/controls.js";
import { Camera } from "./camera.js";
import { table } from "./table.js";

/** @import { Square } from "./squares.js" */

const ZOOM = 1.3;

/** @param {number} margin The empty squares to keep in sight round the crossword. @param {AbortSignal} signal */
export function viewport(margin, signal) {
  const camera = new Camera();
  const drawing = table();
  const view = h("div", { class: "crossword-view" }, drawing.element);
  /** @type {Square[]} */
  let subject = [{ x: 0, y: 0 }];

  /** @param {boolean} glide */
  function looked(glide) {
    drawing.aim(camera, glide);
    fitButton.ariaPressed = String(camera.fitting);
  }

  /** @param {() => void} change */
  const changing = (change) => () => {
    change();
    if (camera.fitting) camera.fit(subject, margin);
    looked(true);
  };
  const zoomIn = changing(() => camera.zoom(ZOOM));
  const zoomOut = changing(() => camera.zoom(1 / ZOOM));
  const fit = changing(() => Object.assign(camera, { fitting: true }));
  const turn = changing(() => Object.assign(camera, { quarters: camera.quarters + 1 }));
  const fitButton = iconButton("fit", t("fit"), fit);

  const sizing = new ResizeObserver(([{ contentRect }]) => {
    Object.assign(camera, { width: contentRect.width, height: contentRect.height });
    if (camera.fitting) camera.fit(subject, margin);
    looked(false);
  });
  sizing.observe(view);
  signal.addEventListener("abort", () => sizing.disconnect());

  return {
    view,
    camera,
    looked,
    preview: drawing.preview,
    buttons: [
      iconButton("minus", t("zoom_out"), zoomOut),
      iconButton("plus", t("zoom_in"), zoomIn),
      fitButton,
      iconButton("turn", t("turn"), turn),
    ],
    /** @type {Record<string, () => void>} */
    keys: { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit, "]": turn },
    /** @param {import("./steps.js").Tile[]} tiles @param {import("./table.js").Marks} marks */
    show(tiles, marks) {
      drawing.show(tiles, marks);
      const squares = marks.cursor ? [...tiles, marks.cursor] : tiles;
      if (squares.length) subject = squares;
      if (camera.fitting && camera.width) camera.follow(subject, margin);
      looked(camera.width > 0);
    },
  };
}
