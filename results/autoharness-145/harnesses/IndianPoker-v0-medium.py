"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the times word has been shown in “[Player _] [_ _]” is not 11
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 97
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 200
- n is not 0
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 5
- n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 156
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 190
- n minus the sum of blank 1 of the latest “[GAME] Showdown: _” is over -401
- item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 7
- n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
  the side to move is at most 157
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “1”
- the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
  _. (Bankrolls P0: _” is not “15”
- one of these holds:
  - blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 38 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides blank 1 of the latest
    “[GAME] You are Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is over n and n plus the sum of blank 3 of the latest run of
    “[GAME] Player _ -> [_ _]” is not 101 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” for the side to move is not 154
  - blank 1 of the latest “Your opponent's card is: _” is not “7” and blank 1 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “a” and blank 1 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 1 of the latest “[GAME]
    Player _ -> [_ _]” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is over 28 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 2
    of the latest “[GAME] Player 1 -> played _” for word and the sum of blank 2 of the latest run
    of “[GAME] Player _ -> _” is at most 25 and word is “raise” and n is at most blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and n plus blank 1 of the
    latest “[GAME] You are Player _ in a” is not 157 and n minus blank 2 of the latest “[GAME]
    Player 1 -> played _” for word is not 3 and n minus the length of blank 2 of the latest run of
    “[GAME] Player _ -> _” is not 150 and it is not so that for some move, the last of blank 2 of
    the latest “[GAME] Player _ -> _” is at most 97 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 5 and n is not
    0 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n
    is not 200 and the times n has been shown in “[GAME] Player _ -> [_]” is not 8 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 5 and
    item n of blank 2 of the latest “[GAME] Player _ -> _” is not 49 and n plus the last of blank 2
    of the latest “[GAME] Player _ -> _” is at most 166 and n plus what follows word in blank 2 of
    the latest “[GAME] Player _ -> _” is at most 157 and n plus the length of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 158 and item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 17 and n plus blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is at most 239 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not -46 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 153 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 38 and the last of blank 2
    of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides blank 1 of the latest
    “[GAME] You are Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is over n
  - word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over n and for some move, the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 97 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 5 and n is not 0 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 200 and the
    times n has been shown in “[GAME] Player _ -> [_]” is not 8 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 5 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 49 and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 166 and n plus what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” is at most 157 and n plus the length of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 158 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is not 17 and n plus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    239 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not -46 and n minus blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 153
    and the side to move is “1” and the place of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is over the place of the latest “[GAME] Player 1 -> played _” and word is
    “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over n
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “k” and
    blank 1 of the latest “Your opponent's card is: _” is not “q” and the times word has been shown
    in “[GAME] Player 1 -> played _” is not 11 and blank 3 of the latest “[GAME] Player _ -> [_ _]”
    is not 38 and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and what follows
    word in blank 2 of the latest run of “[GAME] Player _ -> _” is at most 6 and the last of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 172 and
    word is “raise” and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 197 and n minus blank 3 of the latest “[GAME] Player _ -> [_ _]”
    is at most 70 and n plus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _”
    is at most 135 and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is
    at most 99
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 1 of the latest
    “[GAME] Player _ -> [_]” is at most blank 1 of the latest “[GAME] Player _ -> [_ _]” and the
    sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 25 and word is
    “raise” and n is not 156 and n is not 10 and the length of blank 1 of the latest run of “[GAME]
    Player 1 -> played _” is at most n and n is at most twice blank 3 of the latest “[GAME] Player
    _ -> [_ _]” for the side to move and n divides the sum of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
  - word is “bet” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 99 and for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most
    97 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1
    minus the side to move is not 5 and n is not 0 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 200 and the times n has been shown in
    “[GAME] Player _ -> [_]” is not 8 and item n of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is not 5 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 49 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 166 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at
    most 157 and n plus the length of blank 2 of the latest “[GAME] Player _ -> _” is at most 158
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is not 17 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is at most 239 and n minus the sum of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not -46 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 153 and blank 3 of the latest “[Player _]
    [_ _]” is 0 and word is “bet” and n divides blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” and n plus the sum of blank 3 of the latest run of “[Player _]
    [_ _]” is at most 99 and it is not so that for some move, the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 97 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for 1 minus the side to move is not 5 and n is not 0 and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 200 and
    the times n has been shown in “[GAME] Player _ -> [_]” is not 8 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 5 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is not 49 and n plus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 166 and n plus what follows word in blank 2 of the
    latest “[GAME] Player _ -> _” is at most 157 and n plus the length of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 158 and item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 17 and n plus blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is at most 239 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not -46 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 153 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 38 and the last of blank 2
    of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides blank 1 of the latest
    “[GAME] You are Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is over n
  - word is “bet” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and for some
    move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 97 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is not 5 and n is not 0 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for n is not 200 and the times n has been shown in “[GAME] Player _ ->
    [_]” is not 8 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 5 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 49
    and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and n plus
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 157 and n plus the
    length of blank 2 of the latest “[GAME] Player _ -> _” is at most 158 and item n of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    not 17 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 239 and n minus the sum of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not -46 and n
    minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1
    minus the side to move is not 153 and the place of the latest “[GAME] Showdown: _” is over the
    place of the latest “[GAME] Player 1 -> played _” and word is “bet” and it is not so that n
    divides blank 1 of the latest “[GAME] You are Player _ in a” and the last of blank 1 of the
    latest “[GAME] Showdown: _” is over n
  - blank 3 of the latest “[Player _] [_ _]” is not 20 and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and the length of blank 1 of the latest run of “[GAME] Player _ ->
    _” is at most 2 and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not 7 and
    the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 192 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is over 123 and word
    is “raise”
  - word is “raise” and n is at most 153 and for some move, the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 97 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for 1 minus the side to move is not 5 and n is not 0 and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 200 and
    the times n has been shown in “[GAME] Player _ -> [_]” is not 8 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 5 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is not 49 and n plus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 166 and n plus what follows word in blank 2 of the
    latest “[GAME] Player _ -> _” is at most 157 and n plus the length of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 158 and item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 17 and n plus blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is at most 239 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not -46 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 153 and blank 1 of the latest “[GAME] Player _ -> [_ _]” is over blank 3 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is over 106 and the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 28 and word is “raise”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is “call” and word is “bet” and n
    divides blank 1 of the latest “[GAME] You are Player _ in a” and n is at most twice blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus blank 3 of the
    latest “[Player _] [_ _]” is at most 96
  - the place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1
    -> played _” and word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in
    a” and n is over twice the last of blank 1 of the latest “[GAME] Showdown: _”
  - the times word has been shown in “[GAME] Player 1 -> played _” is 1 and blank 3 of the latest
    “[Player _] [_ _]” is not 95 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    over 1 and n is not 7 and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” is not 28 and n plus the sum of blank 3 of the latest run of “[Player
    _] [_ _]” is at most 117 and n minus the last of blank 2 of the latest “[GAME] Player _ -> _”
    for the side to move is at most 2
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is 1 and blank 3 of the latest
    “[Player _] [_ _]” for the side to move is 1 and word is “raise” and n plus blank 3 of the
    latest “[Player _] [_ _]” is at most 96

[_], naming word, is legal when:
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 200
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 199
- one of these holds:
  - word is “fold”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “check”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 9 and
    blank 3 of the latest “[Player _] [_ _]” is not 9 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 27 and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is at most 169 and blank 1 of the latest “[GAME] ### Round _/9” is at most
    5 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 106 and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99 and
    word is “call”
  - blank 1 of the latest “[GAME] ### Round _/9” is not 4 and blank 3 of the latest “[GAME] Player
    _ -> [_ _]” is not 20 and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and
    the last of blank 1 of the latest “Your opponent's card is: _” is not 0 and word is “call” and
    some ordinary move is legal
  - blank 1 of the latest “[GAME] ### Round _/9” is not 2 and the times word has been shown in
    “[GAME] Player 1 -> played _” is not 5 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is
    at most 11 and the place of the latest “[GAME] Player _ -> _” is over the place of the latest
    “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME] Player _ -> [_ _]” for the side
    to move is over 5 and word is “call”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is over 2 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 76
    and the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME]
    Player 1 -> played _” and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 37 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 144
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/9")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
PLAYER_LINE_3 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")


def could_be_legal_1(word, n):
    return n != 0


def allows_1(board, word, n):
    return (
        logged(LINE_2, board, 1, word) != 11
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 190
        and n - sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > -401
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 7
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 157
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "15"
        and (
            (
                number(latest(PLAYER_LINE_2, board, 2)) != 38
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) != 101
                and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) != 154
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "7"
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "a"
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(PLAYER_LINE_2, board, 0))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 28
                and number(latest(PLAYER_LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1))
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 25
                and word == "raise"
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 157
                and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 3
                and n - len(listing(PLAYER_LINE, board, 1)) != 150
                and not on_offer_1(board)
            )
            or (
                word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_2(board)
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "k"
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "q"
                and logged(PLAYER_PLAYED_LINE, board, 0, word) != 11
                and number(latest(PLAYER_LINE_2, board, 2)) != 38
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(after(listing(PLAYER_LINE, board, 1), word)) <= 6
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 172
                and word == "raise"
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 197
                and n - number(latest(PLAYER_LINE_2, board, 2)) <= 70
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 135
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(PLAYER_LINE_3, board, 0)) <= number(latest(PLAYER_LINE_2, board, 0))
                and sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 25
                and word == "raise"
                and n != 156
                and n != 10
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= n
                and n <= 2 * number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2))
                and divides(n, sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))))
            )
            or (
                word == "bet"
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
                and on_offer_3(board)
                and not on_offer_1(board)
            )
            or (
                word == "bet"
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and on_offer_4(board)
            )
            or (
                number(latest(LINE_2, board, 2)) != 20
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and len(listing(PLAYER_LINE, board, 0)) <= 2
                and sum(map(number, listing(PLAYER_LINE, board, 1))) != 7
                and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 192
                and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) > 123
                and word == "raise"
            )
            or (word == "raise" and n <= 153 and on_offer_5(board))
            or (
                last_item(items(latest(PLAYER_LINE, board, 1))) == "call"
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n <= 2 * number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n + number(latest(LINE_2, board, 2)) <= 96
            )
            or (
                recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n > 2 * number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                logged(PLAYER_PLAYED_LINE, board, 0, word) == 1
                and number(latest(LINE_2, board, 2)) != 95
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) > 1
                and n != 7
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 28
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 117
                and n - number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) <= 2
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) == 1
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) == 1
                and word == "raise"
                and n + number(latest(LINE_2, board, 2)) <= 96
            )
        )
    )


def allows_2(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and (
            word == "fold"
            or (number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0 and word == "check")
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 9
                and number(latest(LINE_2, board, 2)) != 9
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 27
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 169
                and number(latest(ROUND_LINE, board, 0)) <= 5
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 106
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
                and word == "call"
            )
            or (
                number(latest(ROUND_LINE, board, 0)) != 4
                and number(latest(PLAYER_LINE_2, board, 2)) != 20
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 0
                and word == "call"
                and on_offer_6(board)
            )
            or (
                number(latest(ROUND_LINE, board, 0)) != 2
                and logged(PLAYER_PLAYED_LINE_2, board, 0, word) != 5
                and number(latest(PLAYER_LINE_2, board, 2)) <= 11
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2)) > 5
                and word == "call"
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) > 2
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 76
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(PLAYER_LINE_2, board, 2)) <= 37
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 144
                and word == "call"
            )
        )
    )


def fits_1(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 200
        and logged(PLAYER_LINE_3, board, 0, str(n)) != 8
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 49
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n + len(items(latest(PLAYER_LINE, board, 1))) <= 158
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 17
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 239
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != -46
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 153
        and number(latest(PLAYER_LINE_2, board, 2)) != 38
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 200
        and logged(PLAYER_LINE_3, board, 0, str(n)) != 8
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 49
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n + len(items(latest(PLAYER_LINE, board, 1))) <= 158
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 17
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 239
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != -46
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 153
        and side_of(board) == "1"
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 200
        and logged(PLAYER_LINE_3, board, 0, str(n)) != 8
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 49
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n + len(items(latest(PLAYER_LINE, board, 1))) <= 158
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 17
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 239
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != -46
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 153
        and number(latest(LINE_2, board, 2)) == 0
        and word == "bet"
        and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 1)))
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 200
        and logged(PLAYER_LINE_3, board, 0, str(n)) != 8
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 49
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n + len(items(latest(PLAYER_LINE, board, 1))) <= 158
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 17
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 239
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != -46
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 153
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 200
        and logged(PLAYER_LINE_3, board, 0, str(n)) != 8
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 49
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n + len(items(latest(PLAYER_LINE, board, 1))) <= 158
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 17
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 239
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != -46
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 153
        and number(latest(PLAYER_LINE_2, board, 0)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) > 106
        and sum(map(number, listing(LINE_2, board, 2))) <= 28
        and word == "raise"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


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
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 235)]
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


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
