/** My matches, kept up to date for the header's count and the lobby. */

import { get, lastWritten } from "./api.js";
import { Observed } from "./observed.js";
import { socket } from "./socket.js";

/** @typedef {{items: import("./types.js").ListedMatch[], my_move: number, places: Record<string, number>}} Queue */

/** Null until it has been read. */
export const queue = new Observed(/** @type {Queue | null} */ (null));

const EVERY_MS = 1500;
let timer = 0;
let readsDue = 0;

export function followQueue() {
  socket.watchTopic("mine", (frame) => {
    if (frame.op !== "events" && frame.topic !== "mine") return;
    // The list is a read model, a moment behind an event, so it is then read twice.
    readsDue = Math.max(readsDue, frame.op === "events" ? 2 : 1);
    if (!timer) timer = setTimeout(tick, 150);
  });
}

export async function readQueue() {
  queue.set(await get("/v1/me/matches", { limit: 60, min_position: lastWritten() }));
}

async function tick() {
  readsDue -= 1;
  // The socket tells of a lost connection, and the next frame brings another try.
  await readQueue().catch(() => {});
  timer = readsDue > 0 ? setTimeout(tick, EVERY_MS) : 0;
}
