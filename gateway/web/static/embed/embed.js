/** Starts `/embed`. It signs nobody in, opens no socket and keeps nothing in the browser. */

import { language } from "../core/appearance.js";
import { h, useStyles } from "../core/dom.js";
import { facts } from "../core/facts.js";
import { t } from "../phrases/embed.js";
import { later } from "../ui/states.js";
import { reportSize, tellHost } from "./host.js";
import { localGame } from "./local-game.js";
import { summary } from "./summary.js";
import { gameWished, looksWished, settingsWished, wantsSummary } from "./wishes.js";

const looks = looksWished();
document.documentElement.lang = language;
Object.assign(document.documentElement.dataset, looks.page);
await useStyles("./embed.css", import.meta.url);

async function board() {
  const game = await gameWished();
  const { element, settings } = await localGame(game, settingsWished(game), looks.board);
  // It is told once the board is in the document.
  setTimeout(() => tellHost("ready", { variant: game.slug, settings }));
  return element;
}

const panel = () => h("aside", { class: "card", "aria-label": t("summary") }, later(summary));

document.body.append(
  h(
    "main",
    { class: "embed" },
    facts.scope
      ? [later(board), facts.scope === "data" && wantsSummary && panel()]
      : h("p", { class: "state", role: "alert" }, t("bad_token")),
  ),
);
reportSize();
