"""Where each match stands at the end of a batch, without parsing the moves on the way."""

from collections import defaultdict
from collections.abc import Sequence

from domain.streams import Logged
from projections.pace import paced


def heads(events: Sequence[Logged]) -> dict[str, Logged]:
    """Each match's last event that ends a command. Only such an event says what is `next`."""
    by_stream = defaultdict[str, list[Logged]](list)
    for logged in events:
        by_stream[logged.stream].append(logged)
    found = {}
    for own in paced(by_stream.values()):
        # A batch can end in the middle of a command.
        if own[0].kind == "match" and (
            head := next((e for e in own[::-1] if "next" in e.event), None)
        ):
            found[head.key] = head
    return found
