"""A small file in each format, with what it comes to."""

from typing import NamedTuple


class Sample(NamedTuple):
    game: str
    text: str
    moves: int
    winners: tuple[int, ...]


NAMES = ["Zoë Müller", "René"]

MAT = """; [Site "The club"]
; [Player 1 "Zoë Müller"]
; [Player 2 "René"]

 3 point match

 Game 1
 Zoë Müller : 0                     René : 0
  1)                                31: 8/5 6/5
  2) 62: 24/18 13/11                61: 13/7* 8/7
  3) 66:                             Doubles => 2
  4)  Drops                          Wins 1 point

 Game 2
 Zoë Müller : 0                     René : 1
  1) 44: 24/20(2) 13/9(2)           65: 24/13
  2)  Doubles => 2                   Takes
  3) 21: 9/7 8/7                    43: 13/10 13/9
      Wins 4 points and the match
"""
PGN = """[Event "Club night"]
[White "Zoë Müller"]
[Black "René"]
[Result "0-1"]

1. e4 e5 2. Nf3 {The usual.} Nc6 (2... d6 3. d4) 3. Bb5 a6
4. Bxc6!? dxc6 $1 5. O-O Bg4 0-1
"""
PDN = """[White "Zoë Müller"]
[Black "René"]
[Result "2-0"]
[GameType "20"]

1. 32-28 19-23 2. 28x19 14x23 {An exchange.}
3. 37-32 10-14 2-0
"""
RUSSIAN = """[White "Zoë Müller"]
[Black "René"]
[Result "1/2-1/2"]

1. c3-d4 b6-c5 2. d4:b6 a7:c5
3. b2-c3 1/2-1/2
"""
SGF = """(;GM[1]FF[4]SZ[9]KM[7.5]
PB[Zoë Müller]PW[René]RE[W+Time]
;B[ee]C[A comment with \\] and (;B[aa\\]).]
;W[cc]
(;B[gc];W[cg])
(;B[cg]))
"""
OTHELLO = """[Black "Zoë Müller"]
[White "René"]
[Result "64-0"]
1. E6 F4
2. E3 F6
3. G5 D6
4. E7 F5
5. C5
"""

SAMPLES = {
    "mat": Sample("backgammon", MAT, 8, (0,)),
    "pgn": Sample("chess", PGN, 10, (1,)),
    "pdn": Sample("international-draughts", PDN, 6, (0,)),
    "algebraic": Sample("russian-draughts", RUSSIAN, 5, ()),
    "sgf": Sample("go", SGF, 4, (1,)),
    "othello": Sample("reversi", OTHELLO, 9, (0,)),
}

SHORT_MATCH = """ 0 point match

 Game 1
 Anna : 0                           Boris : 0
  1) 21: 24/23 13/11                 42: 6/2 6/4
  2)  Doubles => 2                    Drops
      Wins 1 point
"""
"""Backgammon for money: a poor play, a double that is too early, and a worse pass."""
