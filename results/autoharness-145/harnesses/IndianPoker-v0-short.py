"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 8
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 17
- n is not 0
- n is at most 155
- n minus the length of blank 2 of the latest run of “[GAME] Player _ -> _” is not 148
- n plus the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 535
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not 2
- n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
  side to move is at most 237
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 223
- one of these holds:
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 2 of the latest
    “[GAME] Player _ -> [_]” for the side to move is not “fold” and word is “raise” and n is over
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus the
    sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 98
  - the place of the latest “[Player _] [_ _]” is over the place of the latest “[GAME] Player _ ->
    [_]” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 172 and the place of the latest “Your opponent's card is: _” is over the place of the
    latest “[Player _] [_]” and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 62 and word is “raise” and n is not blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and n minus blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 6 and n
    plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 98
  - the place of the latest “[Player _] [_]” is over the place of the latest “[GAME] Player 0 ->
    played _” and word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is over n and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over n
  - word is not blank 2 of the latest “[Player _] [_ _]” and for some move, the length of blank 1
    of the latest run of “[GAME] Player _ -> _” is not 8 and blank 2 of the latest “[GAME] Player 0
    -> played _” for word is at most 155 and the last of blank 2 of the latest “[GAME] Player _ ->
    _” is at most 94 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is not 17 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” for the side to move is not 78 and what follows word in blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is at most 114 and n is not 0 and n is at
    most 155 and item n of blank 2 of the latest run of “[Player _] [_ _]” is not “bet” and the
    times n has been shown in “[GAME] Player _ -> _” is at most 4 and item n of blank 2 of the
    latest run of “[GAME] Player _ -> _” is not 81 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” is not 84 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is
    not 78 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 2 and
    item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 1 and item n minus 1 of
    blank 2 of the latest “[GAME] Player _ -> _” is not 58 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 80 and item n of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 99 and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 1 and word
    is not blank 2 of the latest “[Player _] [_ _]” and blank 2 of the latest “[GAME] Player 0 ->
    played _” for word is not 0 and the sum of blank 1 of the latest run of “[GAME] Player _ -> [_
    _]” is 1 and blank 2 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is
    “bet” and n is at most the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for 1 minus the side to move
  - blank 1 of the latest “[GAME] ### Round _/3” is 3 and blank 1 of the latest “Your opponent's
    card is: _” is not “3” and the place of the latest “[Player _] [_]” is over the place of the
    latest “[GAME] Player 0 -> played _” and word is “bet” and n minus blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over 19
    and it is not so that for some move, the length of blank 1 of the latest run of “[GAME] Player
    _ -> _” is not 8 and blank 2 of the latest “[GAME] Player 0 -> played _” for word is at most
    155 and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 94 and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is
    not 17 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to
    move is not 78 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
    side to move is at most 114 and n is not 0 and n is at most 155 and item n of blank 2 of the
    latest run of “[Player _] [_ _]” is not “bet” and the times n has been shown in “[GAME] Player
    _ -> _” is at most 4 and item n of blank 2 of the latest run of “[GAME] Player _ -> _” is not
    81 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 84 and item n of blank 2
    of the latest “[GAME] Player _ -> _” for n is not 78 and item n minus 1 of blank 2 of the
    latest run of “[GAME] Player _ -> _” is not 2 and item n minus 1 of blank 2 of the latest
    “[GAME] Player _ -> _” is not 1 and item n minus 1 of blank 2 of the latest “[GAME] Player _ ->
    _” is not 58 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is at most 80
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for 1 minus the side to move is not 99 and item n minus 1 of blank 2 of the latest “[GAME]
    Player _ -> _” for the side to move is not 1 and blank 2 of the latest “[GAME] Player _ -> [_]”
    is “call” and n is at most 2 and word is “bet”
  - the times word has been shown in “[GAME] Player 0 -> played _” is 1 and blank 1 of the latest
    “[GAME] ### Round _/3” is 2 and word is “bet” and n divides blank 3 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n divides blank 4 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is over 94 and
    word is “raise” and it is not so that n divides blank 1 of the latest “[GAME] Player _ -> [_
    _]” and it is not so that n divides blank 1 of the latest “[GAME] Player _ -> _” and n divides
    blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
  - blank 2 of the latest “[GAME] Player 0 -> played _” for word is over 7 and it is not so that n
    divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and it
    is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and for some
    move, the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 8 and blank 2 of
    the latest “[GAME] Player 0 -> played _” for word is at most 155 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 94 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 17 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 78 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is at most 114 and n
    is not 0 and n is at most 155 and item n of blank 2 of the latest run of “[Player _] [_ _]” is
    not “bet” and the times n has been shown in “[GAME] Player _ -> _” is at most 4 and item n of
    blank 2 of the latest run of “[GAME] Player _ -> _” is not 81 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” is not 84 and item n of blank 2 of the latest “[GAME] Player _ ->
    _” for n is not 78 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is
    not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 1 and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 58 and item n minus 1 of blank 2
    of the latest “[GAME] Player _ -> _” is at most 80 and item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 99 and
    item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 1
    and blank 2 of the latest “[GAME] Player _ -> [_]” is “call” and n is at most 2 and word is
    “bet”
  - word is among blank 1 of the latest run of “[GAME] Player 0 -> played _” and the sum of blank 3
    of the latest run of “[Player _] [_ _]” is at most 27 and word is “raise” and n divides blank 1
    of the latest “[GAME] Player _ -> _” and twice n is over blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n minus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 19

[_], naming word, is legal when:
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 199
- one of these holds:
  - word is “fold”
  - blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 101 and word is “call” and for some move, blank 1 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10” and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 160 and the sum of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 98 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 62 and word is “call”
  - word is “check” and for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is
    0 and word is not “call”
  - blank 2 of the latest “[GAME] Player _ -> [_]” is not “fold” and blank 1 of the latest “Your
    opponent's card is: _” is not “5” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and word is “call” and it is not so that for some move, the last of
    blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - word is “call” and for some move, the length of blank 2 of the latest “[GAME] Player _ -> _” is
    2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 97 and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 81 and
    blank 3 of the latest “[GAME] Player _ -> [_ _]” for the side to move is over 5 and word is
    “call”
  - word is “call” and for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is 4
    and word is “call”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/3")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_LINE_3 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")


def could_be_legal_1(word, n):
    return n != 0 and n <= 155


def allows_1(board, word, n):
    return (
        len(listing(PLAYER_LINE, board, 0)) != 8
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 17
        and n - len(listing(PLAYER_LINE, board, 1)) != 148
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 535
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 2
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 237
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 223
        and (
            (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and lookup(PLAYER_LINE_3, board, 0, side_of(board), 1) != "fold"
                and word == "raise"
                and n > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
            )
            or (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                recency(LINE_2, board) > recency(PLAYER_LINE_3, board)
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 172
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(LINE_3, board)
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 62
                and word == "raise"
                and n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 6
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                recency(LINE_3, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > n
            )
            or (word != latest(LINE_2, board, 1) and on_offer_1(board))
            or (
                number(latest(ROUND_LINE, board, 0)) == 3
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "3"
                and recency(LINE_3, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and word == "bet"
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > 19
                and not on_offer_2(board)
            )
            or (
                logged(PLAYER_PLAYED_LINE_2, board, 0, word) == 1
                and number(latest(ROUND_LINE, board, 0)) == 2
                and word == "bet"
                and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) > 94
                and word == "raise"
                and not divides(n, number(latest(PLAYER_LINE_2, board, 0)))
                and not divides(n, number(latest(PLAYER_LINE, board, 0)))
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
            )
            or (
                number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) > 7
                and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and on_offer_2(board)
            )
            or (
                word in listing(PLAYER_PLAYED_LINE_2, board, 0)
                and sum(map(number, listing(LINE_2, board, 2))) <= 27
                and word == "raise"
                and divides(n, number(latest(PLAYER_LINE, board, 0)))
                and 2 * n > number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 19
            )
        )
    )


def allows_2(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and (
            word == "fold"
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "5"
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 101
                and word == "call"
                and on_offer_3(board)
            )
            or (word == "check" and on_offer_4(board))
            or (
                latest(PLAYER_LINE_3, board, 1) != "fold"
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "5"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and word == "call"
                and not on_offer_4(board)
            )
            or (word == "call" and on_offer_5(board))
            or (word == "call" and on_offer_6(board))
        )
    )


def fits_1(board, word, n):
    return (
        len(listing(PLAYER_LINE, board, 0)) != 8
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= 155
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 94
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 17
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 78
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) <= 114
        and item(listing(LINE_2, board, 1), n) != "bet"
        and logged(PLAYER_LINE, board, 0, str(n)) <= 4
        and number(item(listing(PLAYER_LINE, board, 1), n)) != 81
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 84
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 78
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 1
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 58
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n)) != 99
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and word != latest(LINE_2, board, 1)
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) != 0
        and sum(map(number, listing(PLAYER_LINE_2, board, 0))) == 1
        and lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 1) == "bet"
        and n <= sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3))))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        len(listing(PLAYER_LINE, board, 0)) != 8
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= 155
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 94
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 17
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 78
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) <= 114
        and item(listing(LINE_2, board, 1), n) != "bet"
        and logged(PLAYER_LINE, board, 0, str(n)) <= 4
        and number(item(listing(PLAYER_LINE, board, 1), n)) != 81
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 84
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 78
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 1
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 58
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n)) != 99
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and latest(PLAYER_LINE_3, board, 1) == "call"
        and n <= 2
        and word == "bet"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "10"
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 160
        and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 62
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_4(board, word):
    return number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0 and word != "call"


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_5(board, word):
    return (
        len(items(latest(PLAYER_LINE, board, 1))) == 2
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 97
        and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 81
        and number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2)) > 5
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_6(board, word):
    return number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 4 and word == "call"


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        if could_be_legal_1(word, n):
            return allows_1, [word, n]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 232)]
    actions += [f"[{a}]" for a in ["check", "fold", "call"]]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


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


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
