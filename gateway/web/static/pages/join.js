/** Takes the seat that `/join#MATCH/TOKEN` holds. */

import { get } from "../core/api.js";
import { gameOf } from "../core/catalogue.js";
import { navigate } from "../core/router.js";
import { resumeOrJoin, signUp } from "../core/session.js";
import { join } from "../match/custody.js";
import { t } from "../phrases/entrance.js";
import { empty, loading } from "../ui/states.js";

export const open = true;

export async function render() {
  // The token leaves the address bar at once. The history keeps it, in case of a reload.
  const code = location.hash.slice(1) || history.state || "";
  history.replaceState(code, "", location.pathname);
  const [, id, link] = code.match(/^([0-9a-f-]{36})\/([\w-]+)$/) ?? [];
  if (!link) return empty(t("broken_link"));

  if (await resumeOrJoin()) {
    const match = await get(`/v1/matches/${id}`);
    await join(await gameOf(match.game), match, match.clock?.control ?? null, link);
  } else await signUp(`/v1/matches/${id}/claim`, { link });
  navigate(`/matches/${id}`, { replace: true });
  return loading();
}
