/** A match, for its players and its spectators. `?at=VERSION` is the address of a move. */

import { mountBoard, NOTHING_LEGAL } from "../../boards/mount.js";
import { get } from "../../core/api.js";
import { catalogue, gameName, gameOf, isPuzzle, isTable } from "../../core/catalogue.js";
import { fill, fillBetweenClicks } from "../../core/dom.js";
import { setQuery } from "../../core/router.js";
import { matchLayout } from "../../match/layout.js";
import { LiveMatch } from "../../match/live-match.js";
import { paced } from "../../match/pacing.js";
import { earlierIn, lookingBack, pastOf, startOf } from "../../match/past.js";
import { headsOf, pliesOf } from "../../match/plies.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/toast.js";
import { about, notes } from "./about.js";
import { actions } from "./actions.js";
import { applause } from "./applause.js";
import { borrowedSeat } from "./borrowed-seat.js";
import { reactions } from "./reactions.js";
import { sequels } from "./sequels.js";
import { mindTheTime } from "./timing.js";
import { waitingRoom } from "./waiting-room.js";

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ params, query, signal, setTitle }) {
  const token = await borrowedSeat(params.id);
  const [view] = await Promise.all([
    get(`/v1/matches/${params.id}`, {}, { signal, token }),
    catalogue(),
  ]);
  const live = new LiveMatch(view, signal, token);
  const game = await gameOf(view.game);
  setTitle(gameName(game));
  const asked = Number(query.get("at"));
  if (isPuzzle(game)) return (await import("./run/page.js")).runPage(live, game, asked);
  const [board, panel, series] = await Promise.all([
    mountBoard(game, { mode: "play", signal, send: (sent) => live.send(sent) }),
    game.aids.includes("reading") ? import("../../aids/panel.js") : null,
    view.origin?.kind === "series" && !token ? import("./series.js") : null,
  ]);
  const { module } = board;
  const present = paced(live, module);
  let readPast = pastOf(live.id, { signal, token });

  const look = lookingBack((version) => readPast(version), {
    asked() {
      setQuery({ at: look.at });
      drawMoves();
    },
    arrived: draw,
  });
  const { go } = look;

  function draw() {
    const [now, { past }, { flipped }] = [present.value, look, layout];
    const shown = past ?? now;
    const current = live.caughtUp && now.version === live.view.value.version;
    const playable = !past && current && !live.failure.value && now.status === "playing";
    const over = Boolean(now.outcome);
    const entries = live.entries.slice(0, shown.version);
    board.show(
      { ...shown, legal: playable ? now.legal : NOTHING_LEGAL },
      { settings: shown.settings, you: now.you, flipped, entries, match: shown, over },
    );
    layout.seats.show({ ...now, clock: live.view.value.clock }, flipped, live.seenAt);
    const back = button(t("looking_back"), () => go(null), { class: "primary" });
    fillBetweenClicks(
      layout.standing,
      past && !over ? back : actions(live, game, module, now),
      over && next.from(past),
    );
    if (live.caughtUp) aids?.show(shown, now);
    layout.element.dataset.version = live.caughtUp ? String(shown.version) : "";
    drawMoves();
  }

  function drawMoves() {
    const now = present.value;
    const plies = pliesOf(module, live.entries.slice(0, now.version), now);
    layout.moves.show(plies, headsOf(module, now), look.at, startOf(live.entries));
  }

  /** What was read while the match ran had its secrets sealed. */
  let opened = Boolean(view.outcome);
  async function reopen() {
    if (opened || !isTable(game) || !game.secrets) return;
    opened = true;
    readPast = pastOf(live.id, { signal, token });
    await Promise.all([live.unseal().catch(complain), look.at !== null && go(look.at)]);
    draw();
  }

  const next = sequels(live, game);
  const talk = reactions(live);
  const aids = panel?.aidsPanel(game, board, { id: live.id, signal, go, live });
  const layout = matchLayout(board, {
    signal,
    go,
    onFlip: draw,
    over: [waitingRoom(live), talk.floating],
  });
  fill(
    layout.margin,
    aids?.element,
    about(live, game),
    series?.seriesCard(live, game),
    board.aside,
    !token && applause(live),
    talk.element,
    notes(live.id),
  );

  present.follow(draw, signal);
  live.view.follow(({ outcome }) => outcome && reopen(), signal);
  live.failure.follow((failure) => failure && draw(), signal);
  await live.watch(module);
  mindTheTime(live);
  if (earlierIn(asked, view)) await go(asked);
  return layout.element;
}
