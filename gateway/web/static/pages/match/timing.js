/** What changes with time alone: a clock at one screen pauses, and a late opponent can be claimed. */

import { MINUTE_MS } from "../../core/time.js";

/** @import { LiveMatch } from "../../match/live-match.js" */

const PAUSES_AFTER_MS = 2 * MINUTE_MS;
/** So that the server is surely past the moment too. */
const MARGIN_MS = 300;
const PROBE_EVERY_MS = 15_000;

/** @param {LiveMatch} live */
export function mindTheTime(live) {
  const { signal } = live;
  let timer = 0;
  // Should one of these fail, the clock is no worse off, and the socket tells of a lost server.
  const refresh = () => live.refresh().catch(() => {});
  const resume = () => live.send({ type: "resume_clock" }).catch(() => {});

  /** At one screen under a clock, how long it is since the last event. */
  function idleMs() {
    const { status, clock, you, seats } = live.view.value;
    const last = live.entries.at(-1);
    if (status !== "playing" || !clock || !last || you.length < seats.length) return null;
    return clock.now + performance.now() - live.seenAt - last.event.at;
  }

  live.view.follow(({ status, clock, you, turn }) => {
    clearTimeout(timer);
    if (status !== "playing" || !you.length) return;
    const idle = idleMs();
    const waiting = !turn.some((seat) => you.includes(seat));
    /** @type {number | undefined} */
    let wait;
    if (idle !== null && clock?.running.length) wait = PAUSES_AFTER_MS - idle;
    else if (waiting && (!clock || clock.control.kind === "deadline")) wait = MINUTE_MS;
    if (wait !== undefined) timer = setTimeout(refresh, Math.max(0, wait) + MARGIN_MS);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));

  // Any input shows that somebody is there. The server takes word of it once a minute.
  let told = 0;
  const present = () => {
    if ((idleMs() ?? 0) < MINUTE_MS + MARGIN_MS || told === live.entries.length) return;
    told = live.entries.length;
    resume();
  };
  for (const input of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(input, present, { signal, passive: true });
  }

  // Whoever waits on a dead socket would lose on time without knowing that it was their turn.
  const probe = () => {
    const { outcome, you, turn } = live.view.value;
    const waiting = !outcome && you.length > 0 && !turn.some((seat) => you.includes(seat));
    if (waiting && !document.hidden && navigator.onLine) live.probe().catch(() => {});
  };
  let probing = 0;
  live.view.follow(() => {
    clearInterval(probing);
    probing = setInterval(probe, PROBE_EVERY_MS);
  }, signal);
  signal.addEventListener("abort", () => clearInterval(probing));

  // A sleeping device's `performance.now()` stands still, so its clocks wake up behind.
  const wake = () => {
    if (!document.hidden && live.view.value.clock?.running.length) refresh();
    probe();
  };
  document.addEventListener("visibilitychange", wake, { signal });
}
