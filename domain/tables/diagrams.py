"""Start positions of the games with nothing hidden, written as `name=one,two other=three`."""

from collections.abc import Mapping, Sequence

from domain.boards.diagrams import diagram_parts
from domain.refusals import bad_start, quoted


def read_diagram(text: str, names: Sequence[str]) -> dict[str, list[str]]:
    """The list under each of `names`, which is empty for one that is left out."""
    parts = diagram_parts(text, names)
    return {name: parts[name].split(",") if parts.get(name) else [] for name in names}


def written_diagram(lists: Mapping[str, Sequence[object]]) -> str:
    return " ".join(f"{name}={','.join(map(str, each))}" for name, each in lists.items() if each)


def seat_named(values: Sequence[str], seats: int) -> int:
    """With none named, it is seat 0."""
    match values:
        case []:
            return 0
        case [seat] if seat in map(str, range(seats)):
            return int(seat)
    raise bad_start(f"{quoted(','.join(values))} is not a seat. They are 0 to {seats - 1}.")
