"""What a test needs to play fixed levels."""

from domain.games.number_link.levels import LEVELS as LINK_LEVELS
from domain.games.pipes.levels import LEVELS as PIPES_LEVELS
from domain.runs.cells import cells_of
from domain.runs.levelled import PROGRESS, LevelSolved, progress_key

BOOKS = {"pipes": PIPES_LEVELS, "number-link": LINK_LEVELS}


def strokes(level):
    """The answer of a level of Number Link, a move for each line."""
    names = cells_of(level.board["size"]).names
    return ["-".join(names[cell] for cell in line) for line in level.answer]


async def solve(caller, game, number, size="5x5", **settings):
    """Starts a level and sends its whole answer. Returns the match."""
    run = await caller.create(game, settings={"size": size, "number": number, **settings})
    level = BOOKS[game].level(size, number)
    answer = level.answer if game == "pipes" else " ".join(strokes(level))
    return await caller.move(run, f"answer {answer}")


async def clear_up_to(site, player, game, size, number):
    """Notes every level before that one as solved, without the wait of playing them."""

    async def decide(changes):
        stream = await site.services.streams.load(PROGRESS, progress_key(player.id, game, size))
        for level in BOOKS[game].levels(size)[: number - 1]:
            facts = {"elapsed_ms": 1000 * (20 + level.number), "assisted": None, "clears": True}
            changes.add(stream, LevelSolved(level=level.id, match=player.id, **facts))

    await site.services.streams.commit(decide)
