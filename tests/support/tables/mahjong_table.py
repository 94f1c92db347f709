from dataclasses import replace

PLACES = {}
SHORTEST = {"layout": "torii"}
VARIANTS = [{"identical": True}]
CONTEST = {"seats": 3, "games": 20}


def pack(spread):
    """The smaller layouts take any pairs of the set, so all that is fixed is the places."""
    return range(len(spread.stack.layout))


def counted(spread):
    standing = [place for place, tile in enumerate(spread.stack.tiles) if tile]
    return standing + [place for pair in spread.taken for place in pair.places]


def disguised(spread, seat, chooser):
    tiles, buried = list(spread.stack.tiles), sorted(spread.stack.buried())
    for place, other in zip(buried, chooser.sample(buried, len(buried)), strict=True):
        tiles[place] = spread.stack.tiles[other]
    return replace(spread, stack=replace(spread.stack, tiles=tuple(tiles)))


def placed(spread):
    return {(place, tile) for place, tile in enumerate(spread.stack.tiles) if tile}


def placed_in(value):
    """From lists of faces by place, and from a place beside its face."""
    match value:
        case dict():
            return placed_in([*value.values()])
        case [int(place), str(face)]:
            return {(place, face)}
        case [*faces] if len(faces) >= 64 and all(isinstance(f, str | None) for f in faces):
            return set(enumerate(faces))
        case [*parts]:
            return {found for part in parts for found in placed_in(part)}
    return set()
