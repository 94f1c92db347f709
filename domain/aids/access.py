"""When an aid may be had."""

from domain.match.state import Match
from domain.refusals import Conflict, Refused, not_started
from domain.rules import Aid


def check_aid(match: Match, aid: Aid) -> None:
    """The same for everybody, since a spectator could pass on what they are told."""
    if aid not in match.rules.aids:
        raise Refused("not_in_this_game", f"{match.rules.name} has no {aid}.")
    if match.status == "waiting":
        raise not_started()
    if match.outcome is None and match.unrated is None:
        detail = "Nobody gets hints or analysis while a rated match runs. Ask when it has ended."
        raise Conflict("rated_match_running", detail)


def check_ended(match: Match, aid: Aid) -> None:
    if match.outcome is None:
        raise Conflict("not_finished", f"Ask for the {aid} when the match has ended.")
