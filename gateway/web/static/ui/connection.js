import { h } from "../core/dom.js";
import { show } from "../core/router.js";
import { resumeAfresh } from "../core/session.js";
import { socket } from "../core/socket.js";
import { t } from "../phrases/common.js";

const BETWEEN_SIGN_INS_MS = 10_000;

/** Says when the server is out of reach, and signs in again if it has refused the socket. */
export function connectionBanner() {
  const banner = h("div", { class: "offline", role: "status", hidden: true }, t("reconnecting"));
  let wait = 0;
  socket.status.follow((status) => {
    banner.hidden = status === "open" || status === "idle";
    if (status !== "refused") return;
    setTimeout(signInAgain, wait);
    wait = BETWEEN_SIGN_INS_MS;
  });
  return banner;
}

async function signInAgain() {
  // If the server cannot be reached, the socket is the one to keep trying.
  if (await resumeAfresh().catch(() => true)) return socket.reconnect();
  socket.close();
  await show();
}
