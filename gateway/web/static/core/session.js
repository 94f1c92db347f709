/** Who is at this browser: by the cookie, else by its key, else a new guest. */

import { get, isProblem, post, remove } from "./api.js";
import { forgetKey, keyOf, newKey, saveKey, sign } from "./device-key.js";
import { facts } from "./facts.js";
import { Observed } from "./observed.js";
import { socket } from "./socket.js";
import { keep, recall, storageKey } from "./storage.js";

/** @import { DeviceKey } from "./device-key.js" */
/** @import { Json, Player } from "./types.js" */

/** @typedef {Player & {key: DeviceKey | null}} Me `key` is the one that this session takes seats with. */

export const me = new Observed(/** @type {Me | null} */ (null));

/** For pages that the router has signed in. */
export function myself() {
  if (!me.value) throw new Error("Nobody is signed in.");
  return me.value;
}

/** Signs in whoever was here before, if that can be done without asking. */
export const resume = async () => me.value ?? inTurn(async () => me.value ?? signInAsBefore());

/** The same, but a first visit makes a guest where sign-up is open. */
export const resumeOrJoin = async () =>
  me.value ??
  inTurn(async () => {
    if (me.value || (await signInAsBefore()) || recall("signed-out")) return me.value;
    return (await get("/v1/site")).sign_up === "open" ? signUp("/v1/players") : null;
  });

/** After the server has refused the cookie. */
export const resumeAfresh = () =>
  inTurn(async () => {
    if (!(await signInAsBefore())) me.set(null);
    return me.value;
  });

// Tabs share the cookie, so one that another has signed in as somebody else starts afresh.
addEventListener("storage", ({ key }) => {
  const now = key === storageKey("player") && recall("player");
  if (now && me.value && now !== me.value.id) location.reload();
});

/**
 * Makes a player with a new key.
 * @param {string} path `/v1/players`, or a link's claim.
 * @param {(hasKey: boolean) => Json | Promise<Json>} [bodyOf]
 */
export async function signUp(path, bodyOf) {
  const key = await newKey();
  const body = await bodyOf?.(key !== null);
  const { player } = await post(path, { ...body, public_key: key?.publicKey, cookie: true });
  if (key) await saveKey(player.id, key);
  return settle(player, key);
}

/** Takes up the cookie that a sign-in has just set, and gives this device a key if it has none. */
export async function adoptCookie() {
  const { player, public_key } = await get("/v1/me");
  const known = await keyOf(player.id);
  if (known?.publicKey === public_key) return settle(player, known);
  const again = known && (await changeToKey(player.id, known));
  if (again) return again;
  const key = await newKey();
  if (!key) return settle(player, null);
  try {
    await post("/v1/me/keys", await proof(player.id, key));
  } catch (error) {
    // A member with all the credentials that they may have plays on without a key.
    if (isProblem(error) && [409, 422].includes(error.status)) return settle(player, null);
    throw error;
  }
  await saveKey(player.id, key);
  return (await changeToKey(player.id, key)) ?? settle(player, null);
}

/** A session takes seats with the key that began it, so this one gives way to a new one. @param {string} id @param {DeviceKey} key */
async function changeToKey(id, key) {
  const { items } = await get("/v1/me/tokens");
  const old = items.find((/** @type {Json} */ token) => token.current);
  const player = await signInByKey(id, key);
  if (player && old) await remove(`/v1/me/tokens/${old.id}`);
  return player;
}

/** The key goes too, or the next visitor would be signed in by it. */
export async function signOut() {
  const { id, key } = myself();
  // The server is about to close every tab's socket, and none of them may then sign in again.
  socket.close();
  leave();
  try {
    await remove("/v1/session");
  } catch (error) {
    settle(myself(), key);
    socket.reconnect();
    throw error;
  }
  if (key) await forgetKey(id);
  location.assign("/sign-in");
}

async function signInAsBefore() {
  const last = recall("player");
  if (facts.cookie || last) {
    try {
      return await adoptCookie();
    } catch (error) {
      // With the member's cookie gone, it is the operator's that answers, if there is one.
      const operatorAlone = !facts.cookie && isProblem(error, "no_player");
      if (!operatorAlone && !isProblem(error, "unauthorized")) throw error;
      facts.cookie = false;
    }
  }
  const key = last && (await keyOf(last));
  const player = key ? await signInByKey(last, key) : null;
  if (last && !player) leave();
  return player;
}

/** The next visit is asked to sign in, and not quietly made a new guest. */
function leave() {
  keep("player", null);
  keep("signed-out", true);
}

/** @param {string} id @param {DeviceKey} key */
async function signInByKey(id, key) {
  try {
    const body = { player: id, ...(await proof(id, key)), cookie: true };
    return settle((await post("/v1/sessions/key", body)).player, key);
  } catch (error) {
    if (isProblem(error) && error.status === 401) return null;
    throw error;
  }
}

/** @param {string} player @param {DeviceKey} key */
async function proof(player, key) {
  const { challenge } = await post("/v1/challenges");
  const sig = await sign(key, "challenge", { challenge, player });
  return { public_key: key.publicKey, challenge, sig };
}

/** @param {Player} player @param {DeviceKey | null} key @returns {Me} */
function settle(player, key) {
  keep("player", player.id);
  keep("signed-out", null);
  me.set({ ...player, key });
  return myself();
}

/**
 * One tab at a time, or two that open together would each make a guest.
 * @param {() => Promise<Me | null>} work
 * @returns {Promise<Me | null>}
 */
async function inTurn(work) {
  return navigator.locks ? navigator.locks.request("session", work) : work();
}
