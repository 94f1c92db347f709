/** The server shows a seat's link once, so the host's browser keeps it until the seat is taken. */

import { keep, recall } from "../core/storage.js";

/** @import { Match, Seat } from "../core/types.js" */

/** @param {Match} match From the answer that made its links. */
export function keepLinks({ id, seats }) {
  if (!seats.some(({ url }) => url)) return;
  const before = linksOf(id);
  keep(
    `links.${id}`,
    seats.map((seat, index) => (seat.url ? seat : (before[index] ?? null))),
  );
}

/** By seat. @param {string} id @returns {(Seat | null)[]} */
export const linksOf = (id) => recall(`links.${id}`) ?? [];

/** @param {string} id */
export const forgetLinks = (id) => keep(`links.${id}`, null);
