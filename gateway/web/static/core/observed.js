/**
 * A value that tells of its changes.
 * @template Value
 */
export class Observed {
  /** @type {Set<(value: Value) => void>} */
  #listeners = new Set();

  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Value} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /**
   * Calls the listener now, and after each change until the signal aborts.
   * @param {(value: Value) => void} listener
   * @param {AbortSignal} [signal]
   */
  follow(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
    listener(this.value);
  }

  /** The first value that passes the test, from the present one on. @param {(value: Value) => boolean} test @returns {Promise<Value>} */
  once(test) {
    const found = new AbortController();
    return new Promise((resolve) => {
      this.follow((value) => {
        if (!test(value)) return;
        found.abort();
        resolve(value);
      }, found.signal);
    });
  }
}
