/** The drawing on the page: it slides checkers that have moved, and turns gestures into places. */

import { fill, svg } from "../../core/dom.js";
import { t } from "../../phrases/backgammon.js";
import { ARROWS, isTap, pointIn, takeKeys } from "../input.js";
import { animate, translation } from "../motion.js";
import { checker, cube, dice, frame, pieces, pipCounts, SHADES } from "./drawing.js";
import { BAR, HEIGHT, OFF, WIDTH } from "./geometry.js";
import { preferences } from "./settings.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Geometry } from "./geometry.js" */

/**
 * @typedef {object} Picture
 * @property {Geometry} geometry
 * @property {Json} state
 * @property {import("./checkers.js").Checkers} checkers
 * @property {number} seat The one by whose numbers the places below go.
 * @property {number[]} sources
 * @property {number | null} selected
 * @property {number[]} destinations
 * @property {{seat: number, places: number[]} | null} landed Where the last play put checkers.
 * @property {{seat: number, faces: {face: number, spent: boolean}[], action?: string} | null} roll
 */

/**
 * @typedef {object} Gestures
 * @property {(place: number) => void} tap
 * @property {(place: number | null) => void} select
 * @property {(place: number | null) => void} drop
 * @property {() => void} tapDice
 */

const PLACES = Array.from({ length: BAR + 1 }, (_, index) => BAR - index);
const DRAG_AFTER_PX = 8;
const SLIDE_MS = 200;

/** @param {Gestures} on */
export function createSurface(on) {
  const element = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "group",
    "aria-label": t("board"),
  });
  /** @type {Picture} */
  let shown;
  /** @type {ReturnType<typeof pieces>} */
  let standing = [];
  /** @type {{place: number, x: number, y: number, ghost?: SVGElement} | null} */
  let held = null;

  /** @param {Picture} picture @param {boolean} [still] Whether checkers jump, and do not slide. */
  function draw(picture, still = false) {
    const { geometry, checkers, seat, sources, selected, destinations, landed, roll } = picture;
    const wanted = preferences.value;
    const turned = geometry.bottom !== shown?.geometry.bottom;
    const before = standing;
    shown = picture;
    standing = pieces(geometry, checkers, (owner, place, depth) => {
      const top = owner === seat && depth === 0;
      const arrivals = owner === landed?.seat ? landed.places.filter((p) => p === place).length : 0;
      return [
        top && wanted.show_movable && selected === null && sources.includes(place) && "movable",
        top && place === selected && (held?.ghost ? "lifted" : "selected"),
        depth < arrivals && "landed",
      ];
    });
    const hints = (wanted.show_destinations ? destinations : []).map((place) => {
      const { x, y } = geometry.spot(seat, place, place === OFF ? 7 : checkers[seat][place]);
      return svg("circle", { class: "hint", cx: x, cy: y, r: 17 });
    });
    const thrown = roll?.faces.map(({ face }) => face).join(" ");
    const diceProps = roll?.action
      ? {
          role: "button",
          tabindex: 0,
          "data-key": "dice",
          "aria-label": `${thrown}: ${roll.action}`,
        }
      : { role: "img", "aria-label": thrown };
    const hadFocus = element.contains(document.activeElement);
    element.classList.toggle("playable", sources.length > 0);
    fill(
      element,
      svg(
        "g",
        { "aria-hidden": true },
        frame(geometry, wanted.point_numbers ? seat : null),
        wanted.pip_counts && pipCounts(geometry, checkers),
        standing.map((piece) => piece.element),
        cube(geometry, picture.state),
        hints,
      ),
      PLACES.map(target),
      roll && dice(geometry, roll.seat, roll.faces, diceProps),
      held?.ghost,
    );
    if (hadFocus && document.activeElement?.ariaDisabled === "true") focus();
    if (!still && !turned) slide(before, standing);
  }

  /** @param {number} place */
  function target(place) {
    const { geometry, checkers, seat, sources, selected, destinations } = shown;
    const open = sources.includes(place) || destinations.includes(place);
    const name = place === BAR ? t("bar") : place === OFF ? t("off") : t("point", { place });
    const facing = place === BAR || place === OFF ? place : BAR - place;
    const counts = checkers.map((side, owner) => side[owner === seat ? place : facing]);
    const label = [
      name,
      ...counts.map((count, owner) => count && t("checkers", { count, name: t(SHADES[owner]) })),
      destinations.includes(place) && t("destination"),
    ];
    return svg("rect", {
      ...geometry.area(seat, place),
      class: ["target", destinations.includes(place) && "destination"],
      rx: 6,
      role: "button",
      tabindex: place === (selected ?? sources[0]) ? 0 : -1,
      "data-key": place,
      "aria-label": label.filter(Boolean).join(", "),
      "aria-disabled": !open,
      "aria-pressed": place === selected,
    });
  }

  /** @param {number} [place] */
  function focus(place = shown.sources[0]) {
    const found = element.querySelector(`[data-key="${place}"]`);
    if (found instanceof SVGElement) found.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  function keyOf({ target }) {
    return target instanceof Element
      ? target.closest("[data-key]")?.getAttribute("data-key")
      : null;
  }

  /** @param {Event} event */
  function press(event) {
    const key = keyOf(event);
    if (key === "dice") on.tapDice();
    else if (key) on.tap(Number(key));
  }

  element.addEventListener("click", press);
  takeKeys(element, (key, event) => {
    const { sources, selected, destinations } = shown;
    const stops = selected === null ? sources : [selected, ...destinations];
    if (isTap(key)) {
      // With nothing left to move, it sends the play from wherever the focus is.
      if (!event.repeat) sources.length ? press(event) : on.tapDice();
    } else if (key === "Escape") on.select(null);
    else if (key in ARROWS && stops.length) {
      const next = stops.indexOf(Number(keyOf(event))) + ARROWS[key].x + ARROWS[key].y;
      focus(stops.at(next % stops.length));
    } else return false;
    return true;
  });
  element.addEventListener("pointerdown", (event) => {
    const place = Number(keyOf(event) ?? Number.NaN);
    const free = event.button === 0 && shown.sources.includes(place);
    if (!held?.ghost) held = free ? { place, x: event.clientX, y: event.clientY } : null;
  });
  element.addEventListener("pointermove", (event) => {
    if (!held || !event.buttons || !event.isPrimary) return;
    if (held.ghost)
      return held.ghost.style.setProperty("transform", translation(pointIn(element, event)));
    if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < DRAG_AFTER_PX) return;
    // From here on the events go to the whole board, so the release is no click on a place.
    element.setPointerCapture(event.pointerId);
    held.ghost = checker(shown.seat, pointIn(element, event), ["ghost"]);
    on.select(held.place);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    const dragged = held?.ghost;
    held = null;
    if (!dragged) return;
    const { x, y } = pointIn(element, event);
    const under = PLACES.find((place) => {
      const area = shown.geometry.area(shown.seat, place);
      return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    });
    on.drop(event.type === "pointerup" ? (under ?? null) : null);
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);

  return { element, draw, focus };
}

/** Each checker in a new place comes from one that is now empty. @param {ReturnType<typeof pieces>} before @param {ReturnType<typeof pieces>} now */
function slide(before, now) {
  /** @param {typeof now} these @param {typeof now} those */
  const only = (these, those) => these.filter(({ key }) => !those.some((one) => one.key === key));
  const left = only(before, now);
  for (const { seat, spot, element } of only(now, before)) {
    const index = left.findIndex((piece) => piece.seat === seat);
    if (index < 0) continue;
    const [origin] = left.splice(index, 1);
    element.parentNode?.append(element);
    animate(element, [translation(origin.spot), translation(spot)], SLIDE_MS);
  }
}
