"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “6”
- the times word has been shown in “[Player _] [_ _]” is not 9
- the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 9
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is at most 196
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 198
- n is not 0
- n is not blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
- n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
  the side to move
- n plus blank 1 of the latest “[GAME] Player _ -> _” is not 149
- item n of blank 1 of the latest “[GAME] Showdown: _” is not 12
- n plus what follows word in blank 2 of the latest run of “[GAME] Player _ -> _” is not 151
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 6
- item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 182
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 89
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 5
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for the side to move is not 10
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for the side to move is at most 196
- the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
  _. (Bankrolls P0: _” for the side to move is not “17”
- one of these holds:
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and the
    length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 94 and word is “raise” and n is over blank 1 of the
    latest “[GAME] Player _ -> _” and n divides the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n plus the sum of blank 3
    of the latest run of “[GAME] Player _ -> [_ _]” is at most 99
  - blank 1 of the latest “[GAME] ### Round _/5” is at most 2 and the length of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is at most 1 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and word is “raise” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most n and n minus blank 3 of the
    latest “[Player _] [_ _]” is at most 2 and n plus the sum of blank 2 of the latest run of
    “[GAME] Player 1 -> played _” is not 150 and n plus the sum of blank 2 of the latest run of
    “[GAME] Player _ -> _” is at most 99
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 196 and
    the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move
    is at most n
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n is at
    most 6
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 83
    and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is 2 and the length of
    blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 1 of the latest “[Player _] [_]” is
    at most blank 1 of the latest “[Player _] [_ _]” and the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 34 and word is “raise” and n is not 152 and n divides what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” and n is at most the sum of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n plus the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 155
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and it is not
    so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and n is not among blank
    1 of the latest “[GAME] Showdown: _” and n is at most the last of blank 1 of the latest “[GAME]
    Showdown: _”
  - blank 3 of the latest “[GAME] Player _ -> [_ _]” is 0 and word is “bet” and n plus the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
    99
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 2 of the latest
    “[Player _] [_ _]” for the side to move is “bet” and the sum of blank 2 of the latest run of
    “[GAME] Player _ -> _” is at most 54 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 32 and word is “raise” and n is
    over twice blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and
    n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 78 and n minus
    the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 49 and n minus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    at most 52
  - blank 1 of the latest “Your opponent's card is: _” is not “9” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 196 and word is “raise” and n is at
    most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and n is at most twice blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” is at most 4 and for some move, blank 2 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is not “6” and the length of blank 1 of the latest run of
    “[GAME] Player _ -> _” is not 9 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 93 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is at most 196 and n is not 154 and n is not 151 and n is over
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and n is
    not blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and blank
    3 of the latest “[Player _] [_ _]” for n is not 91 and n is not blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move and n plus blank 1 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 149 and n plus
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 155
    and item n of blank 1 of the latest “[GAME] Showdown: _” is not 12 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” is not 79 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 165 and item n minus 1 of blank 2 of the latest “[GAME] Player _ ->
    _” is not 5 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 6 and
    item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is at most 80 and item n minus 1
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is not 10 and n plus blank 3 of the latest “[Player _] [_ _]” for 1 minus the side
    to move is at most 246 and the last of blank 2 of the latest “[GAME] Player _ -> _” is over 4
    and word is “raise” and n is at most the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” and n minus blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is at most 4 and n is at most twice blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “6” and the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 9 and the last
    of blank 2 of the latest “[GAME] Player _ -> _” is at most 93 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 196 and n
    is not 154 and n is not 151 and n is over blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” for n and n is not blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” and blank 3 of the latest “[Player _] [_ _]” for n is
    not 91 and n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move and n plus blank 1 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is not 149 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 155 and item n of blank 1 of the latest
    “[GAME] Showdown: _” is not 12 and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 79 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and
    item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 5 and item n minus 1 of
    blank 2 of the latest “[GAME] Player _ -> _” is not 6 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 80 and item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 10 and n plus
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 246 and the
    place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 71 and word is
    “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a”
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is at most 1 and blank 3 of the
    latest “[Player _] [_ _]” is not 1 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at
    most 87 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over n and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and it is not so that n divides the last of blank 2 of the latest “[GAME]
    Player _ -> _” and twice n is at most the length of blank 1 of the latest run of “- _” and n
    plus blank 1 of the latest “[GAME] You are Player _ in a” is not 5 and n plus blank 1 of the
    latest “[Player _] [_]” is not 7
  - blank 1 of the latest “[Player _] [_ _]” is over blank 2 of the latest “[GAME] Player 1 ->
    played _” for word and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most n
  - word is blank 2 of the latest “[Player _] [_ _]” and the times word has been shown in “[GAME]
    Player 1 -> played _” is at most 3 and n is at most blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n is at most what follows word in blank 2 of
    the latest run of “[GAME] Player _ -> _” and n is over twice blank 1 of the latest “[GAME] ###
    Round _/5” and n plus blank 3 of the latest “[GAME] Player _ -> [_ _]” for the side to move is
    over 58 and n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 5
  - blank 1 of the latest “Your opponent's card is: _” is “10” and the times word has been shown in
    “[GAME] Player _ -> [_ _]” is over 2 and n is at most 5 and it is not so that n divides the
    last of blank 2 of the latest “[GAME] Player _ -> _”
  - the times word has been shown in “[Player _] [_ _]” is 2 and the length of blank 2 of the
    latest run of “[GAME] Player _ -> _” is 3 and the times n has been shown in “[GAME] Player 1 ->
    played _” is 2
It is also legal when n is over 141 and n divides blank 1 of the latest “[GAME] You are Player _ in
a” and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” and word is not blank 2 of the latest “[GAME] Player _ -> [_ _]” and it is not so that n
divides the sum of blank 1 of the latest run of “[Player _] [_ _]” and n is not blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move and the
length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 9 and the last of blank 2 of
the latest “[GAME] Player _ -> _” is at most 15 and n plus the last of blank 2 of the latest
“[GAME] Player _ -> _” is at most 170 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0:_,” for the side to move is at most 196 and the last of blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
198.
It is also legal when word is “bet” and n is not 0 and the sum of blank 1 of the latest “[GAME]
Showdown: _” is over n and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and n plus
what follows word in blank 2 of the latest run of “[GAME] Player _ -> _” is not 151 and n minus the
sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 30 and n plus the last of blank 2
of the latest “[GAME] Player _ -> _” is at most 170 and blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 196 and the last of
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
move is at most 198 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for 1 minus the side to move is over 154.

[_], naming word, is legal when:
- one of these holds:
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call” and some
    ordinary move is legal
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “q” and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 140 and
    the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and word is “fold”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and the
    length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 2 of the
    latest run of “[GAME] Player _ -> _” is not 6 and the length of blank 1 of the latest run of
    “[GAME] Player 1 -> played _” is at most 8 and the last of blank 2 of the latest “[GAME] Player
    _ -> _” for the side to move is not “fold” and word is “call”
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
    93 and word is not blank 2 of the latest “[Player _] [_]” for the side to move and word is
    “call” and for some move, blank 1 of the latest “Your opponent's card is: _” is not “5” and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 140 and
    the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1
    -> played _” and blank 3 of the latest “[Player _] [_ _]” for the side to move is not 2 and
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 79 and word is
    “call”
  - blank 3 of the latest “[Player _] [_ _]” is not 6 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 99 and the place of the latest “[GAME]
    Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and the length of
    blank 1 of the latest run of “[GAME] Player _ -> [_ _]” is at most 2 and the last of blank 2 of
    the latest “[GAME] Player _ -> _” is at most 36 and word is “call” and it is not so that for
    some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    196 and word is “check”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/5")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")


def allows_1(board, word, n):
    if (
        n > 141
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and word != latest(PLAYER_LINE_2, board, 1)
        and not divides(n, sum(map(number, listing(LINE_2, board, 0))))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and len(listing(PLAYER_LINE, board, 0)) != 9
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 15
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
    ):
        return True
    if (
        word == "bet"
        and n != 0
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > n
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and n + number(after(listing(PLAYER_LINE, board, 1), word)) != 151
        and n - sum(map(number, listing(LINE_2, board, 2))) <= 30
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 154
    ):
        return True
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "6"
        and logged(LINE_2, board, 1, word) != 9
        and len(listing(PLAYER_LINE, board, 0)) != 9
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and n != number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_LINE, board, 0)) != 149
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 12
        and n + number(after(listing(PLAYER_LINE, board, 1), word)) != 151
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 6
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 182
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 89
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 5
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 10
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 196
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[0] != "17"
        and (
            (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 0
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(LINE_2, board, 2))) <= 94
                and word == "raise"
                and n > number(latest(PLAYER_LINE, board, 0))
                and divides(n, number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))))
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(ROUND_LINE, board, 0)) <= 2
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 1
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and word == "raise"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
                and n - number(latest(LINE_2, board, 2)) <= 2
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) != 150
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= n
            )
            or (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and n <= 6
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 83
                and len(listing(PLAYER_LINE, board, 1)) == 2
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(LINE_3, board, 0)) <= number(latest(LINE_2, board, 0))
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 34
                and word == "raise"
                and n != 152
                and divides(n, number(after(items(latest(PLAYER_LINE, board, 1)), word)))
                and n <= sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 155
            )
            or (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                number(latest(PLAYER_LINE_2, board, 2)) == 0
                and word == "bet"
                and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 99
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and lookup(LINE_2, board, 0, side_of(board), 1) == "bet"
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 54
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 32
                and word == "raise"
                and n > 2 * number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 78
                and n - sum(map(number, listing(PLAYER_LINE, board, 1))) <= 49
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 52
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "9"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
                and word == "raise"
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and n <= 2 * number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 4
                and on_offer_1(board)
            )
            or (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and on_offer_2(board)
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) <= 1
                and number(latest(LINE_2, board, 2)) != 1
                and number(latest(PLAYER_LINE_2, board, 2)) <= 87
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > n
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
                and 2 * n <= len(listing(LINE, board, 0))
                and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 5
                and n + number(latest(LINE_3, board, 0)) != 7
            )
            or (
                number(latest(LINE_2, board, 0)) > number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1))
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= n
            )
            or (
                word == latest(LINE_2, board, 1)
                and logged(PLAYER_PLAYED_LINE, board, 0, word) <= 3
                and n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and n <= number(after(listing(PLAYER_LINE, board, 1), word))
                and n > 2 * number(latest(ROUND_LINE, board, 0))
                and n + number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2)) > 58
                and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 5
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) == "10"
                and logged(PLAYER_LINE_2, board, 1, word) > 2
                and n <= 5
                and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
            )
            or (
                logged(LINE_2, board, 1, word) == 2
                and len(listing(PLAYER_LINE, board, 1)) == 3
                and logged(PLAYER_PLAYED_LINE, board, 1, str(n)) == 2
            )
        )
    )


def allows_2(board, word):
    return (
        (
            number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and word != "call"
            and on_offer_3(board)
        )
        or (
            latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "q"
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 140
            and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and word != "call"
        )
        or (len(items(latest(PLAYER_LINE, board, 1))) == 2 and word == "fold")
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 0
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and sum(map(number, listing(PLAYER_LINE, board, 1))) != 6
            and len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 8
            and last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) != "fold"
            and word == "call"
        )
        or (
            number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 93
            and word != lookup(LINE_3, board, 0, side_of(board), 1)
            and word == "call"
            and on_offer_4(board)
        )
        or (
            number(latest(LINE_2, board, 2)) != 6
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 99
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and len(listing(PLAYER_LINE_2, board, 0)) <= 2
            and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 36
            and word == "call"
            and not on_offer_5(board)
        )
    )


def fits_1(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "6"
        and len(listing(PLAYER_LINE, board, 0)) != 9
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 93
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and n != 154
        and n != 151
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n != number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 91
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) != 149
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 155
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 12
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 79
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 6
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 10
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 246
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) > 4
        and word == "raise"
        and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 4
        and n <= 2 * number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "6"
        and len(listing(PLAYER_LINE, board, 0)) != 9
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 93
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and n != 154
        and n != 151
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n != number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 91
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) != 149
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 155
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 12
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 79
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 6
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 10
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 246
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 71
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "5"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 140
        and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 2
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 79
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_5(board, word):
    return number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 196 and word == "check"


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_2)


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
        return allows_1, [word, n]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 233)]
    actions += [f"[{a}]" for a in ["check", "fold", "call"]]
    return [(action, *parse(action)) for action in actions]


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


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
