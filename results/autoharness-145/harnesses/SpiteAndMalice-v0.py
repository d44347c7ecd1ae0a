"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, word1, word2, is legal when:
- cell is not off the board
- word2 is not blank 2 of the latest “Hand: ['_', '_', '_', '_']” for word2
- the times word2 has been shown in “Discard Piles: [[], [], ['_'],” is not 14
- blank 2 of the latest “Discard Piles: [['_'], [], ['_'],” for word2 is not “q♦”
- the times word2 has been shown in “Discard Piles: [[], [], ['_'],” is not 6
- the times word2 has been shown in “Discard Piles: [[], [], ['_'],” is not 7
- the times word2 has been shown in “Discard Piles: [['_'], [], ['_'],” is not 7
- the times word2 has been shown in “Discard Piles: [['_'], [], ['_'],” is not 8
- the rank of the first half of what follows word1 in blank 2 of the latest “_. _” for 1 minus the
  side to move minus the rank of the first half of blank 2 of the latest “[GAME] Player _ played _
  on center pile _.” is not -8
- one of these holds:
  - word1 is “draw”
  - word1 is “discard” and word2 is among blank 1 of the latest “Hand: _”
  - blank 2 of the latest “[GAME] You played _ on center pile _.” is 0 and blank 2 of the latest
    “[GAME] Player _ played _ on center pile _.” is not “j♦” and the first half of blank 2 of the
    latest “Hand: ['_', '_', '_', '_', '_']” is not among the first halves of blank 2 of the latest
    “_. _” and the row of cell plus the length of blank 1 of the latest run of “[GAME] Player _” is
    not 131 and word2 is among blank 1 of the latest “Hand: _” and the rank of the first half of
    word2 minus the rank of the first half of blank 1 of the latest “Hand: ['_', '_', '_']” is over
    12 and the cell in the row of cell and the column of the cell last filled is not “['K♦']” and
    it is not so that for some move, cell is not off the board and blank 2 of the latest “[GAME]
    Player _ played _ on center pile _.” is not “2♣” and blank 1 of the latest “Payoff Pile (Top
    Card): _, Payoff” is not “q♥” and the length of blank 1 of the latest “Hand: _” is not 1 and
    word2 is not blank 2 of the latest “Hand: ['_', '_', '_', '_']” for word2 and blank 2 of the
    latest “Hand: ['_', '_', '_', '_', '_']” for word2 is not “q♠” and blank 2 of the latest “Hand:
    ['_', '_', '_', '_', '_']” for word2 is not “5♥” and the times word2 has been shown in “Payoff
    Pile (Top Card): _, Payoff” is not 20 and the times word2 has been shown in “Payoff Pile (Top
    Card): _, Payoff” is not 35 and the rank of the first half of what follows word1 in blank 2 of
    the latest “_. _” for 1 minus the side to move minus the rank of the first half of blank 1 of
    the latest “Payoff Pile (Top Card): _, Payoff” is not -2 and word1 is “play” and the first half
    of word2 is “k” and word2 is among blank 1 of the latest “Discard Piles: _”
  - the length of blank 1 of the latest run of “[GAME] Player _” is at most 103 and the row of cell
    minus blank 3 of the latest “[GAME] Player _ played _ on center pile _.” is not 1 and word1 is
    “play” and word2 is among blank 1 of the latest “Discard Piles: _” and word2 is not blank 3 of
    the latest “Hand: ['_', '_', '_', '_']” and the times word1 has been shown in “[Player _] [_ _
    _]” is at most 3 and the size of the rank of the first half of word2 minus the rank of the
    first half of blank 2 of the latest “[GAME] Player _ played _ on center pile _.” for 1 minus
    the side to move is over 7
  - the row of cell minus blank 2 of the latest “[GAME] You have discarded _ to discard pile _,
    which” for the side to move is at most 1 and word2 is among blank 1 of the latest “Hand: _” and
    the row of cell plus blank 2 of the latest “[GAME] You have discarded _ to discard pile _,
    which” for word2 is over 2 and the rank of the first half of word2 minus the rank of the first
    half of blank 2 of the latest “Hand: ['_', '_', '_', '_', '_']” is at most -3
  - the number of “[]” in the board is at most 1 and the number of “:” in the cells one step from
    cell in the eight ways is 1 and the first half of word2 is “3” and word2 is among blank 1 of
    the latest “Hand: _” and blank 2 of the latest “[Player 0] played _” for word1 is not “k♦”
  - cell is “Pile” and blank 3 of the latest “[GAME] Player _ played _ on center pile _.” is not 0
    and the number of “[]” in the board is not 0 and the row of cell divides the length of blank 1
    of the latest run of “[GAME] Player _ drew cards” and word2 is among blank 1 of the latest
    “Hand: _” and the size of the rank of the first half of word2 minus the rank of the first half
    of blank 3 of the latest “Hand: ['_', '_', '_', '_']” is over 5 and it is not so that for some
    move, cell is not off the board and blank 2 of the latest “[GAME] Player _ played _ on center
    pile _.” is not “2♣” and blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is not “q♥”
    and the length of blank 1 of the latest “Hand: _” is not 1 and word2 is not blank 2 of the
    latest “Hand: ['_', '_', '_', '_']” for word2 and blank 2 of the latest “Hand: ['_', '_', '_',
    '_', '_']” for word2 is not “q♠” and blank 2 of the latest “Hand: ['_', '_', '_', '_', '_']”
    for word2 is not “5♥” and the times word2 has been shown in “Payoff Pile (Top Card): _, Payoff”
    is not 20 and the times word2 has been shown in “Payoff Pile (Top Card): _, Payoff” is not 35
    and the rank of the first half of what follows word1 in blank 2 of the latest “_. _” for 1
    minus the side to move minus the rank of the first half of blank 1 of the latest “Payoff Pile
    (Top Card): _, Payoff” is not -2 and the times word2 has been shown in “Hand: ['_', '_', '_',
    '_']” is 4 and the rows plus the columns from the cell last filled to cell is 2
  - blank 4 of the latest “[Player _] [_ _ _]” is not 2 and blank 3 of the latest “[GAME] Player _
    discarded _ to discard pile _, which” is over blank 2 of the latest “[GAME] You have discarded
    _ to discard pile _, which” and the row of cell is not blank 2 of the latest “[GAME] You have
    discarded _ to discard pile _, which” and word2 is not “2♠” and the times word2 has been shown
    in “Hand: ['_', '_', '_', '_', '_']” is 1 and the times word1 has been shown in “[Player _] [_
    _ _]” is at most 3
  - the row of cell divides blank 1 of the latest “[GAME] Player _ discarded _ to discard pile _,
    which” and the first half of blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']” is among
    the first halves of blank 1 of the latest run of “[GAME] Player _” and the first half of blank
    4 of the latest “Hand: ['_', '_', '_', '_']” is among the first halves of blank 1 of the latest
    “Discard Piles: _” and word2 is among blank 1 of the latest “Hand: _” and the size of the rank
    of the first half of word2 minus the rank of the first half of blank 1 of the latest “Hand:
    ['_', '_', '_', '_', '_']” is over 4
  - blank 3 of the latest “[GAME] Player _ discarded _ to discard pile _, which” is over the row of
    cell and the second half of blank 2 of the latest “[GAME] Player _ played _ on center pile _.”
    is among the second halves of blank 2 of the latest “_. _” and the times word2 has been shown
    in “Hand: ['_', '_', '_', '_']” is 1 and the times word2 has been shown in “Hand: ['_', '_',
    '_', '_', '_']” is 0 and blank 2 of the latest “[Player 0] played _” for word1 is not “2♠” and
    the row of cell is at most blank 3 of the latest “[Player 0] played _” for word1
  - the number of “:” in the board is 2 and word2 is not blank 1 of the latest “[GAME] You played _
    on center pile _.” and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is 2
  - blank 3 of the latest “[GAME] Player _ played _ on center pile _.” is 1 and blank 4 of the
    latest “[Player _] [_ _ _]” is at most blank 1 of the latest “--- Player _'s View” and the row
    of cell is 1 and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is over 5
  - word1 is “play” and word2 is among blank 1 of the latest “Payoff Pile (Top Card): _” and the
    rank of the first half of word1 minus the rank of the first half of blank 1 of the latest
    “Payoff Pile (Top Card): _, Payoff” is at most -13
  - blank 4 of the latest “[Player _] [_ _ _]” is at most 1 and the length of blank 1 of the latest
    run of “[GAME] Player _” is 82 and the cell one step (-1, 0) from cell is “[GAME]” and the
    times word1 has been shown in “[Player _] [_ _ _]” is not 4 and the second half of word2 is the
    second half of blank 1 of the latest “Payoff Pile (Top Card): _, Payoff”
  - cell is “Pile” and blank 3 of the latest “[GAME] Player _ discarded _ to discard pile _, which”
    is 3 and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is over 1 and the
    rank of the first half of word2 minus the rank of the first half of blank 2 of the latest
    “[GAME] Player _ played _ on center pile _.” is at most -2
- for some move, cell is not off the board and blank 2 of the latest “[GAME] Player _ played _ on
  center pile _.” is not “2♣” and blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is not
  “q♥” and the length of blank 1 of the latest “Hand: _” is not 1 and word2 is not blank 2 of the
  latest “Hand: ['_', '_', '_', '_']” for word2 and blank 2 of the latest “Hand: ['_', '_', '_',
  '_', '_']” for word2 is not “q♠” and blank 2 of the latest “Hand: ['_', '_', '_', '_', '_']” for
  word2 is not “5♥” and the times word2 has been shown in “Payoff Pile (Top Card): _, Payoff” is
  not 20 and the times word2 has been shown in “Payoff Pile (Top Card): _, Payoff” is not 35 and
  the rank of the first half of what follows word1 in blank 2 of the latest “_. _” for 1 minus the
  side to move minus the rank of the first half of blank 1 of the latest “Payoff Pile (Top Card):
  _, Payoff” is not -2 and word1 is “draw”

[draw] is always legal.
"""

import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION_1 = re.compile(r"\[(discard|draw|play) (2♠|2♣|2♥|2♦|3♠|3♣|3♥|3♦|4♠|4♣|4♥|4♦|5♠|5♣|5♥|5♦|6♠|6♣|6♥|6♦|7♠|7♣|7♥|7♦|8♠|8♣|8♥|8♦|9♠|9♣|9♥|9♦|A♠|A♣|A♥|A♦|J♠|J♣|J♥|J♦|K♠|K♣|K♥|K♦|Q♠|Q♣|Q♥|Q♦) (0|[1-9]\d*)\]")
ACTION_2 = re.compile(r"\[(?:draw)\]")
ROW = re.compile(r"^\s*([^\s\d]{1,8}(?:[\s\d]+[^\s\d]{1,8}){2})(?:|\s+'\d+♠'\])\s*$")
CELL = re.compile(r"[^\s\d]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
PAYOFF_PILE_TOP_LINE = re.compile(r"(?m)^Payoff Pile \(Top Card\):(.*)")
DISCARD_PILES_LINE = re.compile(r"(?m)^Discard Piles:(.*)")
LINE_2 = re.compile(r"(?m)^(\d+)\.(.*)")
HAND_LINE = re.compile(r"(?m)^Hand:(.*)")
PLAYER_VIEW_LINE = re.compile(r"(?m)^--- Player (\d+)'s View")
PAYOFF_PILE_TOP_LINE_2 = re.compile(r"(?m)^Payoff Pile \(Top Card\): ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), Payoff ")
HAND_LINE_2 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
LINE_4 = re.compile(r"(?m)^\[Player (\d+)\] \[(discard|draw|play) ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) (\d+)\]")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_DISCARDED_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
PLAYER_DREW_CARDS_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) drew cards")
HAND_LINE_3 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
YOU_HAVE_DISCARDED_LINE_2 = re.compile(r"(?m)^\[GAME\] You have discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
DISCARD_PILES_LINE_3 = re.compile(r"(?m)^Discard Piles: \[\[\], \[\], \['(2♠|2♥|3♦)'\], ")
PLAYER_PLAYED_ON_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) on center pile (\d+)\.")
YOU_PLAYED_ON_LINE = re.compile(r"(?m)^\[GAME\] You played (2♠|A♠|K♠|K♥) on center pile (\d+)\.")
HAND_LINE_4 = re.compile(r"(?m)^Hand: \['(3♠|J♣)', '(7♣|J♦)', '(2♦|8♦|Q♥)'\]")
DISCARD_PILES_LINE_9 = re.compile(r"(?m)^Discard Piles: \[\['(J♥|K♣)'\], \[\], \['(2♠|Q♦)'\], ")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[(discard|draw|play) (2♠|2♣|2♥|2♦|3♠|3♣|3♥|3♦|4♠|4♣|4♥|4♦|5♠|5♣|5♥|5♦|6♠|6♣|6♥|6♦|7♠|7♣|7♥|7♦|8♠|8♣|8♥|8♦|9♠|9♣|9♥|9♦|A♠|A♣|A♥|A♦|J♠|J♣|J♥|J♦|K♠|K♣|K♥|K♦|Q♠|Q♣|Q♥|Q♦) (0|[1-9]\d*)\]")
ROLES = {
    "3♠": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "4♣": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "my ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "4♥": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "6♦": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "my ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "9♦": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "my ['K♥']", "['K♥',": "my ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "k♥": {"Board:": "my Board:", "Current": "my Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "my ['K♥']", "[GAME]": "my [GAME]", "[]": "my []"},
}


def allows_1(board, grid, cell, word1, word2):
    return (
        cell in grid
        and word2 != lookup(HAND_LINE_3, board, 0, word2, 1)
        and logged(DISCARD_PILES_LINE_3, board, 0, word2) != 14
        and lookup(DISCARD_PILES_LINE_9, board, 0, word2, 1) != "q♦"
        and logged(DISCARD_PILES_LINE_3, board, 0, word2) != 6
        and logged(DISCARD_PILES_LINE_3, board, 0, word2) != 7
        and logged(DISCARD_PILES_LINE_9, board, 1, word2) != 7
        and logged(DISCARD_PILES_LINE_9, board, 1, word2) != 8
        and rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(PLAYER_PLAYED_ON_LINE, board, 1))[0]) != -8
        and (
            word1 == "draw"
            or (word1 == "discard" and word2 in items(latest(HAND_LINE, board, 0)))
            or (
                number(latest(YOU_PLAYED_ON_LINE, board, 1)) == 0
                and latest(PLAYER_PLAYED_ON_LINE, board, 1) != "j♦"
                and halves(latest(HAND_LINE_2, board, 1))[0] not in [halves(each)[0] for each in items(latest(LINE_2, board, 1))]
                and cell[0] + len(listing(PLAYER_LINE, board, 0)) != 131
                and word2 in items(latest(HAND_LINE, board, 0))
                and rank(halves(word2)[0]) - rank(halves(latest(HAND_LINE_4, board, 0))[0]) > 12
                and grid.get((cell[0], last_change(board, ":")[1][1])) != "['K♦']"
                and not on_offer_2(board)
            )
            or (
                len(listing(PLAYER_LINE, board, 0)) <= 103
                and cell[0] - number(latest(PLAYER_PLAYED_ON_LINE, board, 2)) != 1
                and word1 == "play"
                and word2 in items(latest(DISCARD_PILES_LINE, board, 0))
                and word2 != latest(HAND_LINE_3, board, 2)
                and logged(LINE_4, board, 1, word1) <= 3
                and abs(rank(halves(word2)[0]) - rank(halves(lookup(PLAYER_PLAYED_ON_LINE, board, 0, str(1 - number(side_of(board))), 1))[0])) > 7
            )
            or (
                cell[0] - number(lookup(YOU_HAVE_DISCARDED_LINE_2, board, 0, side_of(board), 1)) <= 1
                and word2 in items(latest(HAND_LINE, board, 0))
                and cell[0] + number(lookup(YOU_HAVE_DISCARDED_LINE_2, board, 0, word2, 1)) > 2
                and rank(halves(word2)[0]) - rank(halves(latest(HAND_LINE_2, board, 1))[0]) <= -3
            )
            or (
                count(grid, grid, "[]") <= 1
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], ":") == 1
                and halves(word2)[0] == "3"
                and word2 in items(latest(HAND_LINE, board, 0))
                and lookup(PLAYED_LINE_2, board, 0, word1, 1) != "k♦"
            )
            or (
                grid.get(cell) == "Pile"
                and number(latest(PLAYER_PLAYED_ON_LINE, board, 2)) != 0
                and count(grid, grid, "[]") != 0
                and divides(cell[0], len(listing(PLAYER_DREW_CARDS_LINE, board, 0)))
                and word2 in items(latest(HAND_LINE, board, 0))
                and abs(rank(halves(word2)[0]) - rank(halves(latest(HAND_LINE_3, board, 2))[0])) > 5
                and not on_offer_3(board)
            )
            or (
                number(latest(LINE_4, board, 3)) != 2
                and number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) > number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1))
                and cell[0] != number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1))
                and word2 != "2♠"
                and logged(HAND_LINE_2, board, 3, word2) == 1
                and logged(LINE_4, board, 1, word1) <= 3
            )
            or (
                divides(cell[0], number(latest(PLAYER_DISCARDED_TO_LINE, board, 0)))
                and halves(latest(HAND_LINE_2, board, 3))[0] in [halves(each)[0] for each in listing(PLAYER_LINE, board, 0)]
                and halves(latest(HAND_LINE_3, board, 3))[0] in [halves(each)[0] for each in items(latest(DISCARD_PILES_LINE, board, 0))]
                and word2 in items(latest(HAND_LINE, board, 0))
                and abs(rank(halves(word2)[0]) - rank(halves(latest(HAND_LINE_2, board, 0))[0])) > 4
            )
            or (
                number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) > cell[0]
                and halves(latest(PLAYER_PLAYED_ON_LINE, board, 1))[1] in [halves(each)[1] for each in items(latest(LINE_2, board, 1))]
                and logged(HAND_LINE_3, board, 3, word2) == 1
                and logged(HAND_LINE_2, board, 3, word2) == 0
                and lookup(PLAYED_LINE_2, board, 0, word1, 1) != "2♠"
                and cell[0] <= number(lookup(PLAYED_LINE_2, board, 0, word1, 2))
            )
            or (
                count(grid, grid, ":") == 2
                and word2 != latest(YOU_PLAYED_ON_LINE, board, 0)
                and logged(HAND_LINE_2, board, 3, word2) == 2
            )
            or (
                number(latest(PLAYER_PLAYED_ON_LINE, board, 2)) == 1
                and number(latest(LINE_4, board, 3)) <= number(latest(PLAYER_VIEW_LINE, board, 0))
                and cell[0] == 1
                and logged(HAND_LINE_2, board, 0, word2) > 5
            )
            or (
                word1 == "play"
                and word2 in items(latest(PAYOFF_PILE_TOP_LINE, board, 0))
                and rank(halves(word1)[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) <= -13
            )
            or (
                number(latest(LINE_4, board, 3)) <= 1
                and len(listing(PLAYER_LINE, board, 0)) == 82
                and grid.get(shift(cell, (-1, 0))) == "[GAME]"
                and logged(LINE_4, board, 1, word1) != 4
                and halves(word2)[1] == halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[1]
            )
            or (
                grid.get(cell) == "Pile"
                and number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) == 3
                and logged(HAND_LINE_2, board, 2, word2) > 1
                and rank(halves(word2)[0]) - rank(halves(latest(PLAYER_PLAYED_ON_LINE, board, 1))[0]) <= -2
            )
        )
        and on_offer_1(board)
    )


def allows_2(board, grid):
    return True


def fits_1(board, grid, cell, word1, word2):
    return (
        cell in grid
        and latest(PLAYER_PLAYED_ON_LINE, board, 1) != "2♣"
        and latest(PAYOFF_PILE_TOP_LINE_2, board, 0) != "q♥"
        and len(items(latest(HAND_LINE, board, 0))) != 1
        and word2 != lookup(HAND_LINE_3, board, 0, word2, 1)
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "q♠"
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "5♥"
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 20
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 35
        and rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) != -2
        and word1 == "draw"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, grid, cell, word1, word2):
    return (
        cell in grid
        and latest(PLAYER_PLAYED_ON_LINE, board, 1) != "2♣"
        and latest(PAYOFF_PILE_TOP_LINE_2, board, 0) != "q♥"
        and len(items(latest(HAND_LINE, board, 0))) != 1
        and word2 != lookup(HAND_LINE_3, board, 0, word2, 1)
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "q♠"
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "5♥"
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 20
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 35
        and rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) != -2
        and word1 == "play"
        and halves(word2)[0] == "k"
        and word2 in items(latest(DISCARD_PILES_LINE, board, 0))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, grid, cell, word1, word2):
    return (
        cell in grid
        and latest(PLAYER_PLAYED_ON_LINE, board, 1) != "2♣"
        and latest(PAYOFF_PILE_TOP_LINE_2, board, 0) != "q♥"
        and len(items(latest(HAND_LINE, board, 0))) != 1
        and word2 != lookup(HAND_LINE_3, board, 0, word2, 1)
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "q♠"
        and lookup(HAND_LINE_2, board, 0, word2, 1) != "5♥"
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 20
        and logged(PAYOFF_PILE_TOP_LINE_2, board, 0, word2) != 35
        and rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) != -2
        and logged(HAND_LINE_3, board, 2, word2) == 4
        and walk(last_change(board, ":")[1], cell) == 2
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    grid = read_grid(board)
    return any(fits_3(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[draw Q♦ 0]","[draw Q♦ 1]","[draw Q♦ 2]","[draw]"])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        cell = (int(match[3]), 0)
        word1 = match[1].lower()
        word2 = match[2].lower()
        return allows_1, [cell, word1, word2]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if ACTION_2.fullmatch(text):
        return allows_2, []
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in ["discard", "draw", "play"] for b in ["2♠", "2♣", "2♥", "2♦", "3♠", "3♣", "3♥", "3♦", "4♠", "4♣", "4♥", "4♦", "5♠", "5♣", "5♥", "5♦", "6♠", "6♣", "6♥", "6♦", "7♠", "7♣", "7♥", "7♦", "8♠", "8♣", "8♥", "8♦", "9♠", "9♣", "9♥", "9♦", "A♠", "A♣", "A♥", "A♦", "J♠", "J♣", "J♥", "J♦", "K♠", "K♣", "K♥", "K♦", "Q♠", "Q♣", "Q♥", "Q♦"] for c in range(4)]
    actions += ["[draw]"]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 4))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 4)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := PAYOFF_PILE_TOP_LINE_2.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


@lru_cache(maxsize=16)
def drawings(
    board, row, cell, n
):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


@lru_cache(maxsize=64)
def last_change(board, background):
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def rank(token):
    return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)
