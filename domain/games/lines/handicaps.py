"""Extra restrictions on one colour. They only ever tighten its code."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from domain.boards.colours import BLACK_AND_WHITE
from domain.boards.game import BoardGame, Setting, one_of
from domain.boards.settings import form_of
from domain.forms import Form
from domain.games.lines.codes import Code, Strictness
from domain.rules import bad_settings


@dataclass(frozen=True, slots=True)
class _Toggle:
    description: str
    tighten: Callable[[Code], Code]

    def is_imposed_by(self, code: Code) -> bool:
        return self.tighten(code) == code


def _stricter(code: Code, strictness: Strictness) -> Code:
    return replace(code, strictness=max(code.strictness, strictness))


_EVERYWHERE = {
    "no_double_three": _Toggle(
        "It may not make a double three.", lambda code: replace(code, no_double_three=True)
    ),
    "no_double_four": _Toggle(
        "It may not make a double four.", lambda code: replace(code, no_double_four=True)
    ),
    "no_overline": _Toggle(
        "It may not make an overline.",
        lambda code: _stricter(replace(code, no_overline=True), Strictness.EXACT),
    ),
    "exact_line": _Toggle(
        "Its overlines do not win.", lambda code: _stricter(code, Strictness.EXACT)
    ),
    "open_line": _Toggle(
        "Neither its overlines nor its lines that are shut at both ends win.",
        lambda code: _stricter(code, Strictness.EXACT_OPEN),
    ),
    "longer_line": _Toggle(
        "Its line needs one more stone.", lambda code: replace(code, line=code.line + 1)
    ),
}
_WHERE_THEY_MATTER = {
    "single_stone": _Toggle(
        "It lays one stone a turn.", lambda code: replace(code, stones_per_turn=1)
    ),
    "no_captures": _Toggle("Its stones capture nothing.", lambda code: replace(code, captures=())),
}
_TOGGLES = _EVERYWHERE | _WHERE_THEY_MATTER


def handicap_setting(game: BoardGame, codes: Sequence[Code]) -> Setting:
    parts = {"colour": Setting(one_of(*BLACK_AND_WHITE), ..., "The colour that is restricted.")}
    for name, toggle in _TOGGLES.items():
        bound = [BLACK_AND_WHITE[n] for n, code in enumerate(codes) if toggle.is_imposed_by(code)]
        if name in _EVERYWHERE or not bound:
            locked = f" Always on for {' and '.join(bound)}." if bound else ""
            parts[name] = Setting(bool, False, toggle.description + locked)
    about = "Its second stone must be outside the central square of this side."
    parts["second_stone"] = Setting(one_of(5, 7) | None, None, about)
    about = "Extra restrictions on one colour. The match is not rated."
    return Setting(form_of(game, "Handicap", parts) | None, None, about)


def settled_handicap(handicap: Form, codes: Sequence[Code]) -> tuple[Form, list[str]]:
    """The handicap with all that the game already imposes shown as on."""
    chosen = vars(handicap)
    if not any(on for name, on in chosen.items() if name != "colour"):
        detail = "This handicap restricts nothing. Switch a restriction on, or leave it out."
        raise bad_settings("settings.handicap", detail)
    code = codes[BLACK_AND_WHITE.index(chosen["colour"])]
    locked = [name for name, toggle in _EVERYWHERE.items() if toggle.is_imposed_by(code)]
    notices = [
        f"{name} stays on, because the game itself imposes it on {chosen['colour']}."
        for name in locked
        if name in handicap.model_fields_set and not chosen[name]
    ]
    return handicap.model_copy(update=dict.fromkeys(locked, True)), notices


def handicapped(codes: Sequence[Code], handicap: Form | None) -> tuple[Code, ...]:
    chosen = vars(handicap) if handicap else {}
    return tuple(
        _tightened(code, chosen) if chosen.get("colour") == colour else code
        for colour, code in zip(BLACK_AND_WHITE, codes, strict=True)
    )


def _tightened(code: Code, chosen: Mapping[str, int | None]) -> Code:
    for name, toggle in _TOGGLES.items():
        if chosen.get(name):
            code = toggle.tighten(code)
    return replace(code, second_stone=chosen["second_stone"])
