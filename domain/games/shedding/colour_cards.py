"""Colour Cards: shedding with a pack of its own, its options, and jumping in."""

from collections.abc import Sequence
from typing import Literal

from domain.commands import Command, MoveText
from domain.events import Event, MovePlayed
from domain.forms import Form, narrowed
from domain.games.shedding import choices
from domain.games.shedding.events import CallMissed, ChallengeJudged, HandsMoved, JumpedIn, Skipped
from domain.games.shedding.packs import Pack, colour_cards
from domain.games.shedding.rules import SheddingRules
from domain.games.shedding.shed import House, Shed, Stacking
from domain.rules import Legal, RulesText, Table
from scoresheet.record.canonical import Json

PARTY = {
    "hand": 5,
    "length": "one-hand",
    "stacking": "any",
    "jump_in": True,
    "sevens_and_zeros": True,
}


class ColourCardsSettings(Form):
    model_config = narrowed(({"mode": ["party"]}, {name: [PARTY[name]] for name in PARTY}))

    mode: Literal["classic", "party"] = "classic"
    """Fills in the settings that are left out. A party is one hand of five cards, with any
    stacking, jumping in, and sevens and zeros."""
    hand: Literal[5, 7] = 7
    """How many cards each seat is dealt."""
    length: Literal["one-hand", 200, 500] = 500
    """The score that wins the game, unless a single hand decides it."""
    stacking: Stacking = "off"
    """Whether a draw card can be passed on: with the `same` kind, or with `any` that fits."""
    jump_in: bool = False
    """The twin of the top card may be played out of turn."""
    sevens_and_zeros: bool = False
    """A seven swaps two hands, and a zero moves every hand on by a seat."""
    drawing: Literal["one", "until-fit"] = "one"
    """How many cards a seat takes when it draws."""
    wild_draw_four: Literal["challenge", "strict"] = "challenge"
    """Playing one while holding the colour risks a `challenge`, or is refused if `strict`."""


class JumpIn(Command):
    """Play the twin of the top card out of turn, in Colour Cards. Nobody waits for it."""

    needs_expect = True

    type: Literal["jump_in"] = "jump_in"
    move: MoveText
    """Written as it would be on turn."""


class ColourCards(SheddingRules[ColourCardsSettings]):
    slug, name, family = "colour-cards", "Colour Cards", "Colour cards"
    seat_counts = (2, 3, 4, 5, 6, 7, 8)
    settings_form = ColourCardsSettings
    commands = (*SheddingRules.commands, JumpIn)
    events = (*SheddingRules.events, JumpedIn, CallMissed, Skipped, ChallengeJudged, HandsMoved)

    def text(self) -> RulesText:
        return {
            "object": (
                "Empty your hand first, to score what the others are left with: 50 for a wild "
                "card, 20 for an action card and the number on any other. Reach the target to win."
            ),
            "board": (
                "The pack has 108 cards: numbers, skips, reverses and draw twos in four colours, "
                "and eight wild cards. Each player gets seven, or five at a party."
            ),
            "play": (
                "Match the top discard in colour or in face, or play a wild card and choose the "
                "colour. Or draw, and then play that card or pass. A draw card costs the next "
                "player its cards and their turn. Call as you go down to one card, or draw two."
            ),
            "house_rules": (
                "A wild draw four is a bluff if its player held the colour. Challenge a bluff and "
                "they draw the four; challenge an honest one and you draw six. Options add "
                "stacking draw cards, jumping in with the twin of the top card, and sevens and "
                "zeros that move hands."
            ),
        }

    def settle(self, asked: Json) -> tuple[ColourCardsSettings, Sequence[str]]:
        settings, notices = super().settle(asked)
        return super().settle(PARTY | asked) if settings.mode == "party" else (settings, notices)

    def pack(self) -> Pack:
        return colour_cards()

    def house(self, settings: ColourCardsSettings, seats: int) -> House:
        return House(
            pack=self.pack(),
            hand=settings.hand,
            target=0 if settings.length == "one-hand" else settings.length,
            draws_at_will=True,
            draws_until_fit=settings.drawing == "until-fit",
            calls=True,
            stacking=settings.stacking,
            jump_in=settings.jump_in,
            hands_move=settings.sevens_and_zeros,
            strict_fours=settings.wild_draw_four == "strict",
        )

    def legal(self, state: Shed, seat: int) -> Legal:
        if seat in self.duties(state):
            return Legal(self.moves(state, seat))
        jumps = choices.jumps(state, seat)
        return Legal(options=[{"type": JumpIn.type_name(), "move": move} for move in jumps])

    def decide(self, state: Shed, seat: int, command: Command, table: Table) -> Sequence[Event]:
        if not isinstance(command, JumpIn):
            return super().decide(state, seat, command, table)
        move = self.read(command.move)
        if refusal := choices.objection_to_jump(state, seat, move):
            raise refusal
        # Taking the turn is an event by itself, so that a move which it overtook is stale even
        # when the turn comes straight back to that seat.
        return [JumpedIn(seat=seat), MovePlayed(seat=seat, move=move)]
