// Draws a game's first position, presses everything that can be pressed, and gives the moves sent.
async (slug) => {
  const { gameOf } = await import("/static/core/catalogue.js");
  const { mountBoard, picture, referee } = await import("/static/boards/mount.js");
  const game = await gameOf(slug);
  const position = await referee(game);
  const ending = new AbortController();
  const sent = new Set();
  let answers = 0;
  const send = async ({ move }) => {
    sent.add(move);
    answers += 1;
    return false;
  };
  const board = await mountBoard(game, { mode: "play", signal: ending.signal, send });
  const small = await picture(game, ending.signal);
  document.body.append(board.element, small);
  board.show(position, { you: position.turn });

  const all = (selector) => [...board.element.querySelectorAll(selector)];
  const key = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const press = async (control) => {
    const before = answers;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    // The refusal comes back through a few promises, and the board is then as it was.
    for (let turns = 0; turns < 4; turns++) await null;
    return answers > before;
  };
  const live = () => {
    const choices = all(".choices [data-tap]");
    const controls = choices.length ? choices : all('.targets [aria-disabled="false"]');
    return controls.map((control) => control.dataset.tap);
  };
  const tap = (name) => press(board.element.querySelector(`[data-tap="${name}"]`));

  async function tapEverything() {
    const firsts = live();
    for (const first of firsts) {
      if (await tap(first)) continue;
      const seconds = live().filter((second) => !firsts.includes(second));
      key("Escape");
      for (const second of seconds) {
        await tap(first);
        await tap(second);
      }
    }
  }

  async function everyWayUp() {
    for (const turn of "rrrfrrrf") {
      await tapEverything();
      key(turn);
    }
  }

  const button = (name) => board.element.querySelector(`.tray [data-key="${name}"]`);
  await (button("rotate") ? everyWayUp() : tapEverything());
  for (const name of all(".tray button:enabled").map((control) => control.dataset.key)) {
    if (name === "rotate" || name === "mirror" || (await press(button(name)))) continue;
    await (name === "single" ? tapEverything() : everyWayUp());
  }

  const found = {
    legal: position.legal.moves,
    sent: [...sent],
    pictured: small.querySelectorAll("[data-piece]").length,
  };
  ending.abort();
  board.element.remove();
  small.remove();
  return found;
}
