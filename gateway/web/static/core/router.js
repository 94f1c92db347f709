/** Shows the page for the address, from the table in `pages.json`, loading its module on demand. */

import { t } from "../phrases/common.js";
import { failed, loading } from "../ui/states.js";
import { address, Problem } from "./api.js";
import { fill } from "./dom.js";
import { facts } from "./facts.js";
import { Observed } from "./observed.js";
import { resume, resumeOrJoin } from "./session.js";
import { socket } from "./socket.js";

/**
 * What a page's `render` is given.
 * @typedef {object} Visit
 * @property {Record<string, string>} params The `{gaps}` of its address.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the page is left. Tie listeners and requests to it.
 * @property {(title: string) => void} setTitle
 */

/**
 * @typedef {object} Page
 * @property {(visit: Visit) => Node | Promise<Node>} render What it throws is shown as an error.
 * @property {boolean} [open] It needs no player, so no guest is made and nobody is asked to sign in.
 */

export const currentPath = new Observed(location.pathname);
export const pageTitle = new Observed("");

/** @type {HTMLElement} */
let outlet;
let leaving = new AbortController();

/** @param {HTMLElement} main */
export function startRouter(main) {
  outlet = main;
  addEventListener("popstate", () => show());
  document.addEventListener("click", followLink);
  show();
}

/** @param {string} to @param {{replace?: boolean}} [how] */
export function navigate(to, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  scrollTo(0, 0);
  outlet.focus({ preventScroll: true });
  return show();
}

/** Puts a page's own state in the address, and draws nothing. @param {Record<string, unknown>} query */
export function setQuery(query) {
  history.replaceState(history.state, "", address(location.pathname, query));
}

/** Where to sign in, and then come back to this page. */
export const signInAddress = () =>
  address("/sign-in", { next: location.pathname + location.search });

/** Draws the current page afresh. */
export async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  currentPath.set(location.pathname);
  pageTitle.set("");
  fill(outlet, loading());
  try {
    const found = pageAt(location.pathname);
    if (!found) {
      await resume().catch(() => null);
      throw new Problem({ status: 404, code: "unknown_route", detail: t("no_page") });
    }
    const page = await load(found.module);
    // An open page is for strangers too, and for a site under maintenance.
    const player = page.open ? await resume().catch(() => null) : await resumeOrJoin();
    if (signal.aborted) return;
    if (!page.open && !player) return void navigate(signInAddress(), { replace: true });
    const drawn = await page.render({
      params: found.params,
      query: new URLSearchParams(location.search),
      signal,
      setTitle: (title) => signal.aborted || pageTitle.set(title),
    });
    if (!signal.aborted) fill(outlet, drawn);
  } catch (error) {
    // A browser remembers a module that failed to load for as long as the document lasts.
    const retry = error instanceof Problem ? show : () => location.reload();
    if (signal.aborted) return;
    const cutOff = socket.status.value === "lost";
    const unreached = cutOff && !(error instanceof Problem);
    fill(outlet, failed(unreached ? new Problem({ code: "offline", status: 0 }) : error, retry));
    if (cutOff) socket.status.follow((status) => status === "open" && retry(), signal);
  }
}

/** @param {string} path */
export function pageAt(path) {
  for (const [pattern, module] of Object.entries(facts.pages ?? {})) {
    const found = path.match(`^${pattern.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
    if (found) return { module: String(module), params: { ...found.groups } };
  }
  return null;
}

/** @param {string} module @returns {Promise<Page>} */
const load = (module) => import(`../${module}`);

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.button || event.metaKey || event.ctrlKey || event.shiftKey;
  if (!link || elsewhere || event.defaultPrevented || link.target || link.download) return;
  if (link.origin !== location.origin || !pageAt(link.pathname)) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
