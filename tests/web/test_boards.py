"""Chess and the board games, played as people play them."""

from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from domain.boards.rules import BoardRules
from domain.catalogue import standard_catalogue
from tests.support.board_pages import piece, target
from tests.support.browsers import SCREENS, start_match

REACH_EVERY_MOVE = Path(__file__).with_name("reach_every_move.js").read_text()

# What is tapped for each move, by the two seats in turn, and then the move that the server has.
SCRIPTS = {
    "gomoku": ("h8 | a1 | i8", "i8"),
    "hex-five": ("f6 | a1", "a1"),
    "wild-tic-tac-toe": ("b2 white | a1 black", "a1=black"),
    "square-four": ("a1 | e1 | a3 | e3 | b5 | d5 | c1 | c3 | a1 b2", "a1-b2"),
    "drop-four": ("d7 | d4", "d"),
    "reversi": ("f5 | d6", "d6"),
    "twist-five": ("a1 2cw | e5 1ccw", "e5/1ccw"),
    "checkers": ("f6 e5 | c3 d4 | e5 c3", "15x22"),
    "go": ("q16 | pass", "pass"),
    "hex": ("f6 | k11", "k11"),
    "chinese-checkers": ("k15 k13 | e4 e5", "e4-e5"),
}


async def play(first, second, script):
    """A click waits until its point is on offer, and a move until both have heard of it."""
    for number, move in enumerate(script.split("|")):
        mover, other = (first, second) if number % 2 == 0 else (second, first)
        async with answered(mover), answered(other):
            for tap in move.split():
                await target(mover, tap).click()


@asynccontextmanager
async def answered(person):
    version = await person.page.locator(".match").get_attribute("data-version")
    yield
    await person.leaves_version(version)


async def test_every_game_is_drawn_and_each_first_move_can_be_reached(ann):
    slugs = [rules.slug for rules in standard_catalogue() if isinstance(rules, BoardRules)]
    assert len(slugs) >= 52

    for slug in ("chess", *slugs):
        found = await ann.page.evaluate(REACH_EVERY_MOVE, slug)

        assert sorted(found["sent"]) == sorted(found["legal"]) != [], slug
        assert found["pictured"] > 0, slug


async def test_two_people_play_a_game_of_each_family(ann, bob):
    for game, (script, last_move) in SCRIPTS.items():
        match = await start_match(ann, bob, game)

        await play(ann, bob, script)

        state = await ann.state(match)
        assert state["last_move"] == last_move, game
        for person in (ann, bob):
            for colour in ("black", "white"):
                drawn = person.page.locator(f'.board [data-piece$=" {colour}"]')
                await expect(drawn).to_have_count(len(state["points"][colour]))


async def test_chess_with_a_promotion_a_drag_and_castling(ann, bob):
    match = await start_match(ann, bob, "chess")
    for person, near, far in ((ann, "e1", "e8"), (bob, "e8", "e1")):
        boxes = [await target(person, square).bounding_box() for square in (near, far)]
        assert boxes[0]["y"] > boxes[1]["y"]

    await target(ann, "g1").click()
    await expect(ann.page.locator(".board .hint")).to_have_count(2)
    async with answered(bob):
        await target(ann, "a2").drag_to(target(ann, "a4"), force=True)
    await play(bob, ann, "g8 f6 | a4 a5 | e7 e6 | a5 a6 | f8 e7 | a6 b7 | e8 h8")
    await target(ann, "b7").click()
    await target(ann, "a8").click()
    await ann.screenshots("promotion")
    await ann.button("Knight").click()

    await expect(piece(bob, "a8 N")).to_be_attached()
    await bob.sees("bxa8=N")
    assert (await bob.state(match))["moves"][-2:] == ["O-O", "bxa8=N"]


async def test_a_game_is_won_by_keyboard_alone(ann, bob):
    await start_match(ann, bob, "drop-four")
    for person in (ann, bob):
        await person.page.locator('.board [tabindex="0"]').focus()
    await bob.page.keyboard.press("ArrowRight")

    for mover, other in [(ann, bob), (bob, ann)] * 3 + [(ann, bob)]:
        await expect(mover.page.locator(".board :focus")).to_be_enabled()
        async with answered(other):
            await mover.page.keyboard.press("Enter")

    await expect(piece(bob, "d4 black")).to_be_attached()
    await expect(piece(bob, "e3 white")).to_be_attached()
    await expect(bob.page.locator(".board .decisive circle")).to_have_count(4)


async def test_a_finger_aims_a_piece_before_it_lays_it(newcomer, bob):
    ann = await (await newcomer(has_touch=True, viewport=SCREENS["phone"])).arrive()
    match = await start_match(ann, bob, "domino-five")

    await ann.button("Rotate").tap()
    await target(ann, "h8").tap()
    await expect(ann.page.locator(".board .ghost .stone")).to_have_count(2)
    assert (await ann.state(match))["plies"] == 0
    async with answered(bob):
        await target(ann, "h8").tap()
    await play(bob, ann, "c3")

    points = (await ann.state(match))["points"]
    assert sorted(points["black"] + points["white"]) == ["c3", "d3", "h7", "h8"]


async def test_an_opening_is_chosen_on_the_board_and_a_forbidden_point_is_crossed(ann):
    await start_match(ann, None, "renju", settings={"opening": "rif"})

    await play(ann, ann, "h8 | g7 | i8 | white | a1 | j9 | a3 | j10 | a5")

    await expect(target(ann, "j8")).to_have_accessible_name("j8 forbidden")
    await expect(target(ann, "j8")).to_be_disabled()
    await expect(ann.page.locator(".board .forbidden")).to_have_count(1)


async def test_looks_apply_at_once_and_numbers_follow_a_resized_board(ann, bob):
    await start_match(ann, bob, "gomoku", settings={"resizing": True})
    await play(ann, bob, "h8 | a1")
    await ann.button("Offer size 19").click()
    await bob.button("Accept size 19").click()
    await expect(piece(ann, "c3 white")).to_be_attached()

    await ann.button("Board settings").click()
    await ann.page.get_by_text("Sumi").click()
    await ann.page.get_by_label("Move numbers").check()

    await expect(ann.page.locator(".grid-board")).to_have_attribute("data-surface", "sumi")
    await expect(ann.page.locator(".board .numeral")).to_have_text(["1", "2"])


async def test_a_refused_move_shows_at_once_and_is_then_taken_off(ann):
    shown = await ann.page.evaluate("""async () => {
      const { gameOf } = await import("/static/core/catalogue.js");
      const { mountBoard, referee } = await import("/static/boards/mount.js");
      const game = await gameOf("gomoku");
      const answer = Promise.withResolvers();
      const { signal } = new AbortController();
      const how = { mode: "play", signal, send: () => answer.promise };
      const board = await mountBoard(game, how);
      board.show(await referee(game));
      const stones = () => board.element.querySelectorAll("[data-piece]").length;
      const centre = board.element.querySelector("[data-tap=h8]");
      centre.dispatchEvent(new Event("click", { bubbles: true }));
      const ahead = stones();
      answer.resolve(false);
      await new Promise((done) => setTimeout(done));
      return [ahead, stones()];
    }""")

    assert shown == [1, 0]
