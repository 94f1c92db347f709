/** A play in the making. It walks the referee's `partial_plays`, so every way on is a legal one. */

import { hopsOf } from "./checkers.js";

/** @typedef {{steps: {step: string, die: number, to: number}[], move: string | null}} Stage */
/** @typedef {{from: number, to: number, die: number, stage: number}} Step */

export class Draft {
  /** What each gesture played, which is what one undo takes back. @type {Step[][]} */
  #gestures = [];
  #stages;

  /** @param {Stage[]} stages */
  constructor(stages) {
    this.#stages = stages;
  }

  get steps() {
    return this.#gestures.flat();
  }

  /** The listed move that has been reached, once the play is whole. */
  get move() {
    return this.#stages[this.#stage].move;
  }

  get sources() {
    return [...new Set(this.#stepsAt(this.#stage).map(({ from }) => from))];
  }

  /**
   * Where one checker can go, each with the shortest way there, the nearest ways first.
   * @param {number} from
   * @param {number} firstDie Which is played first where either would do.
   */
  routes(from, firstDie) {
    /** @type {Map<number, Step[]>} */
    const found = new Map();
    /** @type {Step[][]} */
    const ways = [[]];
    for (const way of ways) {
      const { to: at, stage } = way.at(-1) ?? { to: from, stage: this.#stage };
      const onward = this.#stepsAt(stage).filter((step) => step.from === at);
      onward.sort((a, b) => Number(b.die === firstDie) - Number(a.die === firstDie));
      for (const step of onward) {
        ways.push([...way, step]);
        if (!found.has(step.to)) found.set(step.to, [...way, step]);
      }
    }
    return found;
  }

  /** @param {Step[]} steps @param {boolean} playOut Whether to finish a play that has one ending. */
  play(steps, playOut) {
    const gesture = [...steps];
    this.#gestures.push(gesture);
    if (!playOut || this.#endings().size > 1) return;
    while (!this.move) gesture.push(this.#stepsAt(this.#stage)[0]);
  }

  undo() {
    this.#gestures.pop();
  }

  get #stage() {
    return this.steps.at(-1)?.stage ?? 0;
  }

  /** @param {number} stage @returns {Step[]} */
  #stepsAt(stage) {
    return this.#stages[stage].steps.map(({ step, die, to }) => ({
      ...hopsOf(step)[0],
      die,
      stage: to,
    }));
  }

  #endings() {
    const reached = new Set([this.#stage]);
    for (const stage of reached) for (const { to } of this.#stages[stage].steps) reached.add(to);
    return new Set([...reached].flatMap((stage) => this.#stages[stage].move ?? []));
  }
}
