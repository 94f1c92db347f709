"""Reads a move into the entry that is recorded for it."""

import re
from collections.abc import Mapping

from domain.grids.board import UNDO_STEPS, Board
from domain.grids.grid import EMPTY
from domain.grids.kind import Kind
from domain.refusals import illegal_move, quoted, unreadable_move
from scoresheet.record.canonical import Json

_EDIT = re.compile(r"([a-z][0-9]{1,2}(?:-[a-z][0-9]{1,2})?)(?:=(\S)|~(\S{0,16}))")
_SPACED_SIGN = re.compile(r" ?(=) ?| (~)")
_BETWEEN_ROWS = re.compile(r"[ /,]")


def notation(kind: Kind) -> str:
    return (
        f"Write entries such as {kind.example}, with columns from the left and rows from the top. "
        f"A full stop rubs one out. There are also `undo`, and `answer` followed by all of `cells`."
    )


def enter(kind: Kind, board: Board, move: str) -> Json:
    text = " ".join(move.lower().split())
    symbols = {symbol.lower(): symbol for symbol in kind.symbols(board.grid.size)}
    symbols |= {EMPTY: EMPTY, "0": EMPTY}
    if text == "undo":
        if not board.steps:
            detail = f"There is nothing to undo. A run remembers its last {UNDO_STEPS} entries."
            raise illegal_move("nothing_to_undo", detail)
        return {"undo": True}
    if text.partition(" ")[0] == "answer":
        return _answer(kind, board, move, _BETWEEN_ROWS.sub("", text[len("answer") :]), symbols)
    edits = [_EDIT.fullmatch(edit) for edit in re.split("[ ,]+", _SPACED_SIGN.sub(r"\1\2", text))]
    places = {name: place for place, name in enumerate(board.grid.place_names())}
    entered: dict[int, str] = {}
    notes: dict[int, str] = {}
    for edit in edits:
        if edit is None or (edit[3] is not None and not kind.takes_notes):
            raise unreadable_move(move, notation(kind))
        place = _open_place(board, places, edit[1])
        if edit[2]:
            entered[place] = _spelt(move, edit[2], symbols)
        else:
            notes[place] = "".join(sorted(set(_spelt(move, edit[3], symbols)) - {EMPTY}))
    return _entry(entered, notes)


def _entry(entered: Mapping[int, str], notes: Mapping[int, str]) -> Json:
    parts = {"set": entered, "notes": notes}
    return {name: [[*pair] for pair in part.items()] for name, part in parts.items() if part}


def _open_place(board: Board, places: Mapping[str, int], name: str) -> int:
    place = places.get(name, places.get("-".join(reversed(name.split("-")))))
    if place is None and "connections" in board.grid.clues:
        detail = f"{name} is not two islands that face each other, as {next(iter(places))} is."
        raise illegal_move("no_such_connection", detail)
    if place is None:
        detail = f"There is no cell {name}. They run from a1 to {[*places][-1]}."
        raise illegal_move("off_the_grid", detail)
    if board.is_fixed(place):
        source = "was set by a hint" if place in board.hinted else "is given"
        raise illegal_move("fixed", f"{name} {source}, and cannot be changed.")
    return place


def _spelt(move: str, written: str, symbols: Mapping[str, str]) -> str:
    if stray := next((char for char in written if char not in symbols), None):
        known = " ".join(dict.fromkeys(symbols.values()))
        raise unreadable_move(move, f"This puzzle has no {quoted(stray)}. Use: {known}")
    return "".join(symbols[char] for char in written)


def _answer(kind: Kind, board: Board, move: str, written: str, symbols: Mapping[str, str]) -> Json:
    """It is judged by the rules alone, so a refusal tells the player nothing of the answer."""
    grid = board.grid
    if len(written) != len(grid.givens):
        advice = f"An answer has {len(grid.givens)} symbols, and this has {len(written)}."
        raise unreadable_move(move, advice)
    cells = _spelt(move, written, symbols)
    for name, given, symbol in zip(grid.place_names(), grid.givens, cells, strict=True):
        if given not in (EMPTY, symbol):
            raise illegal_move("fixed", f"{name} is given as {given}, and cannot be changed.")
    if fault := next(kind.faults(grid, cells), None):
        raise illegal_move(fault["reason"], fault["detail"])
    if not kind.is_filled(grid, cells):
        raise illegal_move("unfinished", "That breaks no rule so far, but it is not finished.")
    return _entry({p: symbol for p, symbol in enumerate(cells) if not board.is_fixed(p)}, {})
