import { svg } from "../core/dom.js";

/** Strokes on a grid of 24. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  link: "M10 14l4-4M9 10l-3 3a3.5 3.5 0 005 5l3-3M15 14l3-3a3.5 3.5 0 00-5-5l-3 3",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  device: "M5 5h14v11H5zM2 19h20",
  mail: "M3 6h18v12H3zM3 7l9 6 9-6",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turn: "M19.5 13a7.5 7.5 0 11-2-6.2L20 9M20 4v5h-5",
  pause: "M9 6v12M15 6v12",
  check: "M5 13l4 4L19 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
