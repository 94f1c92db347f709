import { h } from "../core/dom.js";
import { explain } from "./states.js";

const SHOWN_MS = 5000;

/** A line that passes. @param {import("../core/dom.js").Child} content @param {"note" | "bad"} [tone] */
export function toast(content, tone = "note") {
  document.querySelector(".toast")?.remove();
  const role = tone === "bad" ? "alert" : "status";
  // As a popover it stands above any dialog.
  const line = h("div", { class: ["toast", tone], role, popover: "manual" }, content);
  document.body.append(line);
  line.showPopover();
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(explain(error), "bad");
}
