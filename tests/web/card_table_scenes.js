// Draws scenes of a card game at a shared device. Gives what each click sent, what each seat was
// shown, and the text of the move list and of the last deal.
async ({ slug, settings, count, scenes, entries }) => {
  const { gameOf } = await import("/static/core/catalogue.js");
  const { mountBoard, picture } = await import("/static/boards/mount.js");
  const { stateFor } = await import("/static/boards/passing.js");
  const game = await gameOf(slug);
  const ending = new AbortController();
  const sent = [];
  const send = async (command) => sent.push(command) && false;
  const board = await mountBoard(game, { mode: "play", signal: ending.signal, send });
  const small = await picture(game, ending.signal);
  document.body.append(board.element);
  const seats = Array.from(Array(count), (_, seat) => ({ player: { id: `${seat}`, name: `P${seat}` } }));
  const find = (selector) => board.element.querySelector(selector);

  const narrowed = [];
  const texts = [];
  let reckoning = "";
  for (const { state, turn, legal, seat, move, cards, version } of scenes) {
    const everybody = [[], ...seats.map((_, one) => [one])];
    narrowed.push(everybody.map((seen) => stateFor(board.module, { state, turn }, seen)));
    const own = { state: stateFor(board.module, { state, turn }, [seat]), turn, legal, outcome: null };
    board.show(own, { you: [seat], settings, match: { seats }, entries: entries.slice(0, version) });
    texts.push(board.element.textContent + board.aside.textContent);
    reckoning += find(".reckoning").textContent;
    const before = sent.length;
    if (move.endsWith(" call")) find(".last-call").click();
    for (const card of cards) find(`.fan [data-card="${card}"][aria-pressed="false"]`)?.click();
    if (sent.length === before) find(`.choices [data-key="${move}"]`).click();
    // The refusal comes back through a few promises, and the board is then as it was.
    for (let turns = 0; turns < 4; turns++) await null;
  }
  const lines = board.module.plies(entries, { seats }).map(({ text }) => text);
  board.element.remove();
  ending.abort();
  return { sent, narrowed, texts, lines, reckoning, pictured: small.querySelectorAll(".blank").length };
}
