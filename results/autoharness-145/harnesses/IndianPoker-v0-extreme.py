"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25
- n is not 0
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not 4
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for n is not 7
- item n of blank 2 of the latest “[GAME] Player _ -> _” is not 4
- item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165
- n plus the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 10
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not “115”
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 203
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 1
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for the side to move is at most 198
- n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to
  move is at most 176
- one of these holds:
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides
    blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
  - the side to move is “1” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is not 101 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0
    and word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is over n
  - word is not among blank 2 of the latest run of “[GAME] Player _ -> [_ _]” and the side to move
    is “0” and blank 3 of the latest “[Player _] [_ _]” is not 14 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over 83 and the length of blank 2 of
    the latest “[GAME] Player _ -> _” is 2 and n is at most blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,”
  - word is “raise” and n divides blank 1 of the latest “[Player _] [_]” and n plus the sum of
    blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 99 and for some move, the
    last of blank 2 of the latest “[GAME] Player _ -> _” is not 76 and what follows word in blank 2
    of the latest “[GAME] Player _ -> _” is not 2 and the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 95 and the sum of blank 1 of the latest “[GAME] Showdown: _” is at
    most 407 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _
    -> _” is at most 53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 161 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is
    at most 100 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and n minus blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over -198 and the
    first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “11” and item n minus 1 of blank 2 of the latest “[GAME] Player _
    -> _” for the side to move is not 1 and n plus the last of blank 2 of the latest “[GAME] Player
    _ -> _” for 1 minus the side to move is at most 176 and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and word is “raise” and n divides blank 1 of the latest “[Player _]
    [_]” and n plus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at
    most 99
  - blank 1 of the latest “Your opponent's card is: _” is not “4” and word is “raise” and n is not
    9 and n is not among blank 1 of the latest “[GAME] Showdown: _” and n divides the last of blank
    1 of the latest “[GAME] Showdown: _” and item n of blank 1 of the latest run of “- _” is not
    “card” and n minus blank 3 of the latest “[Player _] [_ _]” is not 13 and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 197 and n plus
    the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99 and for some move,
    the last of blank 2 of the latest “[GAME] Player _ -> _” is not 76 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” is not 2 and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 95 and the sum of blank 1 of the latest “[GAME] Showdown: _”
    is at most 407 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _
    -> _” is at most 53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 161 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is
    at most 100 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and n minus blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over -198 and the
    first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “11” and item n minus 1 of blank 2 of the latest “[GAME] Player _
    -> _” for the side to move is not 1 and n plus the last of blank 2 of the latest “[GAME] Player
    _ -> _” for 1 minus the side to move is at most 176 and the times word has been shown in
    “[Player _] [_ _]” is not 5 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    over 1 and word is “raise” and n is not among blank 1 of the latest “[GAME] Showdown: _” and n
    divides the last of blank 1 of the latest “[GAME] Showdown: _” and item n of blank 1 of the
    latest run of “- _” is not “card” and n minus blank 3 of the latest “[Player _] [_ _]” is not
    13 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is at most 197 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _”
    is at most 99
  - blank 1 of the latest “[Player _] [_]” is over blank 1 of the latest “[GAME] You are Player _
    in a” and word is “raise” and it is not so that n divides the last of blank 2 of the latest
    “[GAME] Player _ -> _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ ->
    _” is at most 155
  - word is “bet” and n plus blank 3 of the latest “[Player _] [_ _]” is at most 96 and for some
    move, the last of blank 2 of the latest “[GAME] Player _ -> _” is not 76 and what follows word
    in blank 2 of the latest “[GAME] Player _ -> _” is not 2 and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 95 and the sum of blank 1 of the latest “[GAME] Showdown: _”
    is at most 407 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _
    -> _” is at most 53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 161 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is
    at most 100 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and n minus blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over -198 and the
    first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “11” and item n minus 1 of blank 2 of the latest “[GAME] Player _
    -> _” for the side to move is not 1 and n plus the last of blank 2 of the latest “[GAME] Player
    _ -> _” for 1 minus the side to move is at most 176 and the place of the latest “[GAME] Player
    _ -> [_ _]” is at most the place of the latest “[GAME] Showdown: _” and the last of blank 1 of
    the latest “[GAME] Showdown: _” is at most 45 and word is “bet” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most n and n divides blank 1
    of the latest “[Player _] [_ _]”
  - word is among blank 1 of the latest run of “[GAME] Player 1 -> played _” and what follows word
    in blank 2 of the latest run of “[GAME] Player _ -> _” is at most 1 and the length of blank 2
    of the latest “[GAME] Player _ -> _” is 2 and the last of blank 1 of the latest “[GAME]
    Showdown: _” is over 43 and the length of blank 2 of the latest “[GAME] Player _ -> _” for the
    side to move is 2 and word is “raise” and n plus blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” is at most 201
  - the times word has been shown in “[Player _] [_ _]” is at most 1 and word is “bet” and the last
    of blank 1 of the latest “[GAME] Showdown: _” is over n and n divides item n of blank 1 of the
    latest run of “- _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _”
    is at most 99
  - blank 1 of the latest “Your opponent's card is: _” is not “10” and blank 2 of the latest
    “[GAME] Player 1 -> played _” for word is not 25 and blank 1 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not “j” and the place of the latest “[GAME] Showdown:
    _” is over the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 1 of the
    latest run of “[Player _] [_ _]” is at most 2 and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is over 7 and word is “bet” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is at most n and n is over blank 2 of the latest
    “[GAME] Player 1 -> played _” for word and n plus blank 1 of the latest “[GAME] You are Player
    _ in a” is not 155
  - word is among blank 2 of the latest “[GAME] Player _ -> _” and word is “raise” and n divides
    blank 1 of the latest “[GAME] Player _ -> _” and twice n is over blank 3 of the latest “[Player
    _] [_ _]” and twice n is at most the last of blank 1 of the latest “[GAME] Showdown: _”
  - blank 3 of the latest “[Player _] [_ _]” is not 38 and word is “raise” and n minus blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 4 and n plus blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 156 and
    n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not 93 and for some
    move, the last of blank 2 of the latest “[GAME] Player _ -> _” is not 76 and what follows word
    in blank 2 of the latest “[GAME] Player _ -> _” is not 2 and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 95 and the sum of blank 1 of the latest “[GAME] Showdown: _”
    is at most 407 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _
    -> _” is at most 53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 161 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is
    at most 100 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and n minus blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over -198 and the
    first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “11” and item n minus 1 of blank 2 of the latest “[GAME] Player _
    -> _” for the side to move is not 1 and n plus the last of blank 2 of the latest “[GAME] Player
    _ -> _” for 1 minus the side to move is at most 176 and the times word has been shown in
    “[GAME] Player 1 -> played _” is 3 and the length of blank 1 of the latest run of “[GAME]
    Player _ -> _” is at most 2 and word is “raise” and n minus blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 4 and n plus blank 2 of the latest
    “[GAME] Player 1 -> played _” for word is not 89 and n plus blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 156
  - word is among blank 2 of the latest “[GAME] Player _ -> _” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 20 and word is “raise” and n is at most
    20
  - the times word has been shown in “[Player _] [_ _]” is 0 and blank 1 of the latest “[Player _]
    [_ _]” is 0 and n is over twice blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” and n is at most twice blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls”
  - word is blank 2 of the latest “[Player _] [_ _]” and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most n and for some move, the last of blank 2 of
    the latest “[GAME] Player _ -> _” is not 76 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” is not 2 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 95 and the sum of blank 1 of the latest “[GAME] Showdown: _” is at most 407 and the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 198 and n is not 0 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most
    53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 161 and n
    minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 100 and
    n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 203 and n minus blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” for the side to move is over -198 and the first half of item n
    minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “11” and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to
    move is not 1 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus
    the side to move is at most 176 and the times word has been shown in “[GAME] Player 1 -> played
    _” is 4 and blank 2 of the latest “[Player _] [_]” is “call” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most n
It is also legal when the place of the latest “[Player _] [_ _]” is over the place of the latest
“[GAME] Showdown: _” and n is over blank 3 of the latest “[Player _] [_ _]” for the side to move
and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
for 1 minus the side to move is over 48.
It is also legal when blank 1 of the latest “[GAME] ### Round _/25” is over 2 and the times word
has been shown in “[GAME] Player _ -> [_ _]” is not 5 and blank 3 of the latest “[Player _] [_ _]”
is at most blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and
blank 2 of the latest “[GAME] Player 1 -> played _” for word is over blank 3 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 2 and n divides item n
of blank 1 of the latest run of “- _” and n is over twice the last of blank 1 of the latest “[GAME]
Showdown: _” and n plus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at
most 166.
It is also legal when blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
(Bankrolls” is 176 and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and word is
“raise” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 3 of the
latest “[Player _] [_ _]” is at most n.
It is also legal when n is 3 and it is not so that n divides blank 3 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” and blank 2 of the latest “[GAME] Player _ folded. Pot
_ → Player _. (Bankrolls P0: _” is at most n and the last of blank 2 of the latest “[GAME] Player _
-> _” is at most n.
It is also legal when blank 3 of the latest “[Player _] [_ _]” is 4 and n is at most blank 1 of the
latest “[GAME] You are Player _ in a” and it is not so that for some move, the last of blank 2 of
the latest “[GAME] Player _ -> _” is not 76 and what follows word in blank 2 of the latest “[GAME]
Player _ -> _” is not 2 and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95
and the sum of blank 1 of the latest “[GAME] Showdown: _” is at most 407 and the last of blank 4 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
most 198 and n is not 0 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and
item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus the last of blank 2
of the latest “[GAME] Player _ -> _” is at most 161 and n minus the sum of blank 2 of the latest
run of “[GAME] Player 1 -> played _” is at most 100 and n plus blank 2 of the latest “[GAME] Player
_ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 203 and n minus blank
4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move
is over -198 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0: _” is not “11” and item n minus 1 of blank 2 of the latest “[GAME]
Player _ -> _” for the side to move is not 1 and n plus the last of blank 2 of the latest “[GAME]
Player _ -> _” for 1 minus the side to move is at most 176 and the times word has been shown in
“[GAME] Player 1 -> played _” is 4 and blank 2 of the latest “[Player _] [_]” is “call” and blank 4
of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most n.
It is also legal when what follows word in blank 2 of the latest run of “[GAME] Player _ -> _” is 3
and n is 154.

[_], naming word, is legal when:
- the sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not 4
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 0 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is not 200 and word is “fold”
  - the times word has been shown in “[Player _] [_]” is 0 and blank 2 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 2 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 200 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and word is not “check”
  - the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1
    -> played _” and blank 1 of the latest “[Player _] [_]” is at most blank 1 of the latest
    “[GAME] Player _ -> _” and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 89 and word is “call” and some ordinary move is legal
  - blank 3 of the latest “[Player _] [_ _]” is not 19 and blank 3 of the latest “[GAME] Player _
    -> [_ _]” is at most 25 and the place of the latest “[Player _] [_ _]” is over the place of the
    latest “[Player _] [_]” and the length of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is not 3 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is at most 191 and word is “call”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus
    the side to move is 200 and word is “check”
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/25")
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
        recency(LINE_2, board) > recency(SHOWDOWN_LINE, board)
        and n > number(lookup(LINE_2, board, 0, side_of(board), 2))
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n)) > 48
    ):
        return True
    if (
        number(latest(ROUND_LINE, board, 0)) > 2
        and logged(PLAYER_LINE_2, board, 1, word) != 5
        and number(latest(LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
        and divides(n, number(item(listing(LINE, board, 0), n)))
        and n > 2 * number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 166
    ):
        return True
    if (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 176
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and word == "raise"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(latest(LINE_2, board, 2)) <= n
    ):
        return True
    if (
        n == 3
        and not divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= n
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= n
    ):
        return True
    if (
        number(latest(LINE_2, board, 2)) == 4
        and n <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and not on_offer_5(board)
    ):
        return True
    if (number(after(listing(PLAYER_LINE, board, 1), word)) == 3 and n == 154):
        return True
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and (
            (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
            )
            or (
                side_of(board) == "1"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 101
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
            )
            or (
                word not in listing(PLAYER_LINE_2, board, 1)
                and side_of(board) == "0"
                and number(latest(LINE_2, board, 2)) != 14
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 83
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            )
            or (
                word == "raise"
                and divides(n, number(latest(LINE_3, board, 0)))
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
                and on_offer_1(board)
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "4"
                and word == "raise"
                and n != 9
                and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
                and divides(n, number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))))
                and item(listing(LINE, board, 0), n) != "card"
                and n - number(latest(LINE_2, board, 2)) != 13
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 197
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
                and on_offer_2(board)
            )
            or (
                number(latest(LINE_3, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and word == "raise"
                and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 155
            )
            or (word == "bet" and n + number(latest(LINE_2, board, 2)) <= 96 and on_offer_3(board))
            or (
                word in listing(PLAYER_PLAYED_LINE, board, 0)
                and number(after(listing(PLAYER_LINE, board, 1), word)) <= 1
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 43
                and len(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) == 2
                and word == "raise"
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 201
            )
            or (
                logged(LINE_2, board, 1, word) <= 1
                and word == "bet"
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and divides(n, number(item(listing(LINE, board, 0), n)))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "10"
                and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 25
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "j"
                and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and sum(map(number, listing(LINE_2, board, 0))) <= 2
                and sum(map(number, listing(LINE_2, board, 2))) > 7
                and word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= n
                and n > number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1))
                and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 155
            )
            or (
                word in items(latest(PLAYER_LINE, board, 1))
                and word == "raise"
                and divides(n, number(latest(PLAYER_LINE, board, 0)))
                and 2 * n > number(latest(LINE_2, board, 2))
                and 2 * n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                number(latest(LINE_2, board, 2)) != 38
                and word == "raise"
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 4
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 156
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) != 93
                and on_offer_4(board)
            )
            or (
                word in items(latest(PLAYER_LINE, board, 1))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 20
                and word == "raise"
                and n <= 20
            )
            or (
                logged(LINE_2, board, 1, word) == 0
                and number(latest(LINE_2, board, 0)) == 0
                and n > 2 * number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n <= 2 * number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
            )
            or (
                word == latest(LINE_2, board, 1)
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
                and on_offer_5(board)
            )
        )
    )


def allows_2(board, word):
    return (
        sum(map(number, listing(PLAYER_LINE, board, 0))) != 4
        and (
            (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word != "call"
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 0
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
                and word == "fold"
            )
            or (
                logged(LINE_3, board, 1, word) == 0
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 200
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and word != "check"
            )
            or (
                recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(LINE_3, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 89
                and word == "call"
                and on_offer_6(board)
            )
            or (
                number(latest(LINE_2, board, 2)) != 19
                and number(latest(PLAYER_LINE_2, board, 2)) <= 25
                and recency(LINE_2, board) > recency(LINE_3, board)
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 191
                and word == "call"
            )
            or (
                number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) == 200
                and word == "check"
            )
        )
    )


def fits_1(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 76
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -198
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "11"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 176
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and word == "raise"
        and divides(n, number(latest(LINE_3, board, 0)))
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 76
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -198
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "11"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 176
        and logged(LINE_2, board, 1, word) != 5
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) > 1
        and word == "raise"
        and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
        and divides(n, number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))))
        and item(listing(LINE, board, 0), n) != "card"
        and n - number(latest(LINE_2, board, 2)) != 13
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 197
        and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 76
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -198
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "11"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 176
        and recency(PLAYER_LINE_2, board) <= recency(SHOWDOWN_LINE, board)
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 45
        and word == "bet"
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= n
        and divides(n, number(latest(LINE_2, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 76
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -198
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "11"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 176
        and logged(PLAYER_PLAYED_LINE, board, 0, word) == 3
        and len(listing(PLAYER_LINE, board, 0)) <= 2
        and word == "raise"
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 4
        and n + number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 89
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 156
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 76
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -198
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "11"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 176
        and logged(PLAYER_PLAYED_LINE, board, 0, word) == 4
        and latest(LINE_3, board, 1) == "call"
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= n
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
