/** The REST API. Paths are whole, such as `/v1/games`, and the cookie signs them in. */

import { randomId } from "./bytes.js";

/** @import { Json } from "./types.js" */

/** A refusal by the server, or with the code `offline`, a failure to reach it. */
export class Problem extends Error {
  /** @param {Json} body */
  constructor(body) {
    super(body.detail);
    /** @type {string} */
    this.code = body.code;
    /** @type {number} */
    this.status = body.status;
    this.body = body;
  }
}

/** @param {unknown} error @param {...string} codes @returns {error is Problem} */
export const isProblem = (error, ...codes) =>
  error instanceof Problem && (codes.length === 0 || codes.includes(error.code));

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {string} [token] A bearer token, which counts before the cookie.
 * @property {Record<string, string>} [headers]
 */

let written = 0;

/** The log position of this page's latest write. As `min_position`, it makes a list show that. */
export const lastWritten = () => written || undefined;

/** @param {number} position */
export function noteWritten(position) {
  written = Math.max(written, position);
}

/** Leaves out parameters with no value. @param {string} path @param {Json} [query] */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** @param {string} path @param {Json} [query] @param {Options} [options] */
export const get = (path, query, options) => request("GET", address(path, query), null, options);

/** @param {string} path @param {Json} [body] @param {Options} [options] */
export const post = (path, body = {}, options) => request("POST", path, body, options);

/** @param {string} path @param {Json} [body] */
export const put = (path, body) => request("PUT", path, body);

/** @param {string} path @param {Json} body @param {Options} [options] */
export const patch = (path, body, options) => request("PATCH", path, body, options);

/** @param {string} path @param {Options} [options] */
export const remove = (path, options) => request("DELETE", path, null, options);

/**
 * A `POST` that makes something. If the answer is lost it asks once more, and makes no second.
 * @param {string} path
 * @param {Json} [body]
 * @param {Options} [given]
 */
export async function create(path, body, given) {
  const options = { ...given, headers: { ...given?.headers, "Idempotency-Key": randomId() } };
  try {
    return await post(path, body, options);
  } catch (error) {
    if (!isProblem(error, "offline", "store_away")) throw error;
    return post(path, body, options);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Json | null} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
async function request(method, path, body, { signal, token, headers } = {}) {
  const response = await fetch(path, {
    method,
    signal,
    body: body ? JSON.stringify(body) : null,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  }).catch(() => null);
  const answer = response?.status === 204 ? {} : await response?.json().catch(() => null);
  signal?.throwIfAborted();
  // What is not JSON comes from a proxy whose server is away.
  if (!response || !answer) throw new Problem({ code: "offline", status: 0, detail: "No answer." });
  if (!response.ok) throw new Problem(answer);
  if (method !== "GET" && answer.position) noteWritten(answer.position);
  return answer;
}
