"""A legal-move checker for IndianPoker-v0-extreme (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 27
    and word is not “call” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” is not 200 and the place of the latest “Your opponent's card is:
    _” is over the place of the latest “[GAME] Player 1 -> played _” and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    200 and word is not “call”
  - word is “fold” and it is not so that for some move, blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and the place of the latest “Your
    opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played _” and the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is not 200 and word is not “call” and for some move, blank 1 of the latest
    “[GAME] Player 0 -> played _” is not 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is not 38 and blank 3 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 198 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is not 200 and word is “fold”
  - word is not “check” and for some move, the place of the latest “[GAME] Player 1 -> played _” is
    over the place of the latest “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is 0 and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most
    100 and word is not “check”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and the
    sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 72 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 104 and blank 2 of the latest “[Player _] [_]” for 1 minus the side to move is not
    “check” and word is not “check” and it is not so that for some move, blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and the place of the
    latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played
    _” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is not 200 and word is not “call”
  - word is not “call” and for some move, blank 1 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is over blank 1 of the latest “[GAME] You are Player _ in a” and
    the place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME]
    Player 1 -> played _” and word is “check”
  - the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 2 and the
    place of the latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME]
    Player 0 -> played _” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 177 and blank 1 of the latest “[GAME] Player 1 -> played _” is at
    most 73 and word is “call” and it is not so that for some move, blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and the place of the latest
    “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played _” and
    the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is not 200 and word is not “call”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 116 and
    word is “call” and for some move, blank 1 of the latest “Your opponent's card is: _” is not
    “10” and blank 3 of the latest “[Player _] [_ _]” is at most blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and blank 3 of the latest “[Player _] [_ _]”
    is at most 48 and the place of the latest “[GAME] Player 1 -> played _” is over the place of
    the latest “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is at most 174 and word is “call”
  - blank 2 of the latest “[Player _] [_]” is not “fold” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 4 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 1 of the latest “[GAME] You are
    Player _ in a” is at most blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most blank 1 of the latest “[GAME] You are Player _ in a” and word is “call”
    and it is not so that for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is not 200 and the place of the latest “Your opponent's card is: _”
    is over the place of the latest “[GAME] Player 1 -> played _” and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    200 and word is not “call”
  - blank 3 of the latest “[Player _] [_ _]” is at most blank 1 of the latest “[GAME] ### Round
    _/25” and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 8 and blank 3 of the
    latest “[Player _] [_ _]” for the side to move is over 2 and word is “call” and it is not so
    that for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 200 and the place of the latest “Your opponent's card is: _” is over the place of
    the latest “[GAME] Player 1 -> played _” and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 200 and word is not
    “call”
  - blank 3 of the latest “[Player _] [_ _]” is not 1 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is 101 and word is “call” and
    it is not so that for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is not 200 and the place of the latest “Your opponent's card is: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    200 and word is not “call”

[bet _], naming n, is legal when:
- the times n has been shown in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  5
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
  18
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 5
- the place of the latest “[GAME] Player 1 -> played _” is at most the place of the latest “[GAME]
  Player 1 -> played _”
- the place of the latest “[GAME] Player 0 -> played _” is at most the place of the latest “[GAME]
  Player 1 -> played _”
- the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 243
- n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
  side to move is not 201
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 198
- n is not 0
- one of these holds:
  - blank 1 of the latest “[GAME] ### Round _/25” is not 4 and blank 1 of the latest “[GAME] ###
    Round _/25” is not 5 and blank 3 of the latest “[Player _] [_ _]” is not 9 and blank 3 of the
    latest “[Player _] [_ _]” is not 101 and blank 1 of the latest “[GAME] ### Round _/25” is not
    12 and the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 2 and n
    plus blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
    100 and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 100 and n minus
    the last of blank 1 of the latest “Your opponent's card is: _” is not 3 and n plus the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
    201 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 101
  - it is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the last
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n
    and the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    over the place of the latest “[GAME] Showdown: _”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 1 of the latest
    “[GAME] ### Round _/25” is not 3 and the place of the latest “[Player _] [_]” is over the place
    of the latest “[GAME] Showdown: _”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 68 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is over n and for some move, the place of the latest “[GAME] Player 1 -> played _” is
    at most the place of the latest “[GAME] Player 1 -> played _” and n is not 0 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is
    over n and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is at most blank 1 of the latest “[GAME] Player 0 -> played _”
  - it is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the last
    of blank 1 of the latest “[GAME] Showdown: _” is over n and the place of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the place of the latest “[GAME]
    Showdown: _”
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 1 of the latest
    “[GAME] Player 1 -> played _” is not “fold” and the place of the latest “Your opponent's card
    is: _” is over the place of the latest “[GAME] Player 1 -> played _” and n plus the last of
    blank 1 of the latest “[GAME] Showdown: _” is at most 193
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 1 of the latest
    “[GAME] Player 1 -> played _” is “check” and n is at most twice blank 1 of the latest “[GAME]
    Player 1 -> played _” and blank 1 of the latest “[GAME] Player 1 -> played _” is at most blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
  - n is at most blank 1 of the latest “[GAME] Player 0 -> played _” and blank 1 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is “9”
- some ordinary move is legal

[raise _], naming n, is legal when:
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 186
- blank 1 of the latest “[GAME] ### Round _/25” is not 13
- the place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
  Player 1 -> played _”
- the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99
- the last of blank 1 of the latest “[GAME] Showdown: _” is not “0”
- blank 1 of the latest “[Player _] [_]” is at most blank 3 of the latest “[Player _] [_ _]”
- item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 77
- the length of blank 1 of the latest run of “[Player _] [_ _]” is not 8
- item n of blank 3 of the latest run of “[Player _] [_ _]” is not 77
- item n of blank 3 of the latest run of “[Player _] [_ _]” is not 20
- item n of blank 3 of the latest run of “[Player _] [_ _]” is not 22
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 4
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is not 53
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is at most 175
- n plus item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is at most 198
- n minus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is over -562
- n minus what follows n in blank 1 of the latest run of “[GAME] Player 0 -> played _” is over -31
- item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 101
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 4
- n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
  the side to move is over -195
- n is not 0
- one of these holds:
  - blank 1 of the latest “Your opponent's card is: _” is not “5” and blank 1 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “q” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 38 and blank 1 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 1 of the latest
    “[Player _] [_ _]” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is over 8 and
    n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99 and the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 101
  - blank 3 of the latest “[Player _] [_ _]” is over blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” and twice n is over the last of blank 1 of the latest
    “[GAME] Showdown: _” and n plus the sum of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is at most 107 and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]”
    is at most 99
  - blank 3 of the latest “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” and n plus the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 98 and blank 2 of the latest “[Player _] [_]” for 1 minus the
    side to move is not “check” and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for 1 minus the side to move is at most 4
  - blank 1 of the latest “[GAME] ### Round _/25” is not 2 and the place of the latest “Your
    opponent's card is: _” is over the place of the latest “[GAME] Player 0 -> played _” and n
    minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for 1 minus the side to move is at most 8 and for some move, blank 1 of the latest
    “[GAME] ### Round _/25” is not 11 and blank 3 of the latest “[Player _] [_ _]” for n is not 61
    and the place of the latest “Your opponent's card is: _” is at most the place of the latest
    “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 190 and the sum of blank 3 of the latest run of “[Player _] [_
    _]” is not 99 and the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is
    not 14 and item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 77 and
    the length of blank 1 of the latest run of “[Player _] [_ _]” is not 8 and item n of blank 3 of
    the latest run of “[Player _] [_ _]” is not 77 and item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 4 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 196 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 175 and n minus the sum of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is over -562 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not
    68 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 195 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 39 and the first half
    of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not “14” and blank 3 of the latest “[Player _] [_ _]” for 1 minus the side
    to move is at most 101 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is not 4 and n minus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is over -90 and n plus item n minus 1 of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
    move is at most 196 and n is not 0 and blank 3 of the latest “[Player _] [_ _]” is at most 11
    and n plus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    over 38 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for 1 minus the side to move is at most 7
  - blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus the sum of blank 3 of the latest
    run of “[Player _] [_ _]” is at most 136 and blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is over 53
  - n divides the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” and blank 1
    of the latest “[GAME] Player 0 -> played _” is at most blank 3 of the latest “[GAME] Showdown:
    _ beats _. Pot _ → Player _. (Bankrolls” and n plus blank 3 of the latest “[Player _] [_ _]” is
    at most 93 and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 134
  - it is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the last
    of blank 1 of the latest “[GAME] Showdown: _” is over 119 and n plus blank 3 of the latest
    “[Player _] [_ _]” is at most 135
  - blank 1 of the latest “[GAME] Player 0 -> played _” is not 36 and the length of blank 1 of the
    latest run of “[GAME] Player 0 -> played _” is at most 2 and n minus blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 2 and n plus blank 1 of
    the latest “[GAME] Player 1 -> played _” is at most 97 and n plus the sum of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is at most 193 and n plus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 76
  - blank 1 of the latest “[GAME] ### Round _/25” is over 2 and blank 1 of the latest “[GAME]
    Player 0 -> played _” is over 2 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is at most 4 and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 7
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is 0 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 146 and
    the last of blank 1 of the latest “Your opponent's card is: _” is not 0 and n minus blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 16 and n plus
    the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 62
  - blank 1 of the latest “[GAME] You are Player _ in a” is over blank 1 of the latest “[Player _]
    [_]” and the last of blank 1 of the latest “[GAME] Showdown: _” is over 142 and n minus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    at most 13
  - blank 3 of the latest “[Player _] [_ _]” is 1 and the length of blank 1 of the latest run of
    “[GAME] Player 0 -> played _” is not 4 and n is at most 5
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_2 = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_3 = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/25")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_LINE_3 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
GAME = "IndianPoker-v0-extreme (2 players)"


def allows_1(board, word):
    return (
        (
            number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 27
            and word != "call"
            and on_offer_1(board)
        )
        or (word == "fold" and not on_offer_1(board) and on_offer_2(board))
        or (word != "check" and on_offer_3(board))
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 0
            and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 72
            and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 104
            and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) != "check"
            and word != "check"
            and not on_offer_1(board)
        )
        or (word != "call" and on_offer_4(board))
        or (
            len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 2
            and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 177
            and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 73
            and word == "call"
            and not on_offer_1(board)
        )
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 116
            and word == "call"
            and on_offer_5(board)
        )
        or (
            latest(LINE_3, board, 1) != "fold"
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 4
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
            and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
            and word == "call"
            and not on_offer_1(board)
        )
        or (
            number(latest(LINE_2, board, 2)) <= number(latest(ROUND_LINE, board, 0))
            and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 8
            and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 2
            and word == "call"
            and not on_offer_1(board)
        )
        or (
            number(latest(LINE_2, board, 2)) != 1
            and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) == 101
            and word == "call"
            and not on_offer_1(board)
        )
    )


def allows_2(board, n):
    return (
        logged(PLAYER_FOLDED_POT_LINE, board, 0, str(n)) != 5
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 18
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 5
        and recency(PLAYER_PLAYED_LINE, board) <= recency(PLAYER_PLAYED_LINE_3, board)
        and recency(PLAYER_PLAYED_LINE_2, board) <= recency(PLAYER_PLAYED_LINE_3, board)
        and sum(map(number, listing(LINE_2, board, 2))) <= 243
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 201
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 198
        and n != 0
        and (
            (
                number(latest(ROUND_LINE, board, 0)) != 4
                and number(latest(ROUND_LINE, board, 0)) != 5
                and number(latest(LINE_2, board, 2)) != 9
                and number(latest(LINE_2, board, 2)) != 101
                and number(latest(ROUND_LINE, board, 0)) != 12
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 2
                and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) != 100
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 100
                and n - number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 3
                and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 201
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 101
            )
            or (
                not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(SHOWDOWN_LINE, board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(ROUND_LINE, board, 0)) != 3
                and recency(LINE_3, board) > recency(SHOWDOWN_LINE, board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 68
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > n
                and on_offer_7(board)
            )
            or (
                not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and recency(PLAYER_FOLDED_POT_LINE, board) <= recency(SHOWDOWN_LINE, board)
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and latest(PLAYER_PLAYED_LINE_3, board, 0) != "fold"
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 193
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and latest(PLAYER_PLAYED_LINE_3, board, 0) == "check"
                and n <= 2 * number(latest(PLAYER_PLAYED_LINE, board, 0))
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            )
            or (
                n <= number(latest(PLAYER_PLAYED_LINE_2, board, 0))
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) == "9"
            )
        )
        and on_offer_6(board)
    )


def allows_3(board, n):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 186
        and number(latest(ROUND_LINE, board, 0)) != 13
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and last_item(items(latest(SHOWDOWN_LINE, board, 0))) != "0"
        and number(latest(LINE_3, board, 0)) <= number(latest(LINE_2, board, 2))
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) != 77
        and len(listing(LINE_2, board, 0)) != 8
        and number(item(listing(LINE_2, board, 2), n)) != 77
        and number(item(listing(LINE_2, board, 2), n)) != 20
        and number(item(listing(LINE_2, board, 2), n)) != 22
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 53
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 175
        and n + number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 198
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -562
        and n - number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) > -31
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 101
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 4
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -195
        and n != 0
        and (
            (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "5"
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "q"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 38
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and sum(map(number, listing(LINE_2, board, 2))) > 8
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 101
            )
            or (
                number(latest(LINE_2, board, 2)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and 2 * n > number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 107
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
                and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) != "check"
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) <= 4
            )
            or (
                number(latest(ROUND_LINE, board, 0)) != 2
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) <= 8
                and on_offer_8(board)
            )
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 136
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 53
            )
            or (
                divides(n, len(listing(PLAYER_PLAYED_LINE_2, board, 0)))
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n + number(latest(LINE_2, board, 2)) <= 93
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 134
            )
            or (
                not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 119
                and n + number(latest(LINE_2, board, 2)) <= 135
            )
            or (
                number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 36
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 2
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 2
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 97
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 193
                and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 76
            )
            or (
                number(latest(ROUND_LINE, board, 0)) > 2
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) > 2
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 4
                and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 7
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) == 0
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 146
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 0
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 16
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 62
            )
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(LINE_3, board, 0))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 142
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 13
            )
            or (
                number(latest(LINE_2, board, 2)) == 1
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 4
                and n <= 5
            )
        )
    )


def fits_1(board, word):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word):
    return (
        number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 2
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 38
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 198
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)) == 0
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 100
        and word != "check"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "check"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word):
    return (
        latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "10"
        and number(latest(LINE_2, board, 2)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and number(latest(LINE_2, board, 2)) <= 48
        and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 174
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, n):
    return (
        recency(PLAYER_PLAYED_LINE, board) <= recency(PLAYER_PLAYED_LINE_3, board)
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > n
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= number(latest(PLAYER_PLAYED_LINE_2, board, 0))
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, n):
    return (
        number(latest(ROUND_LINE, board, 0)) != 11
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 61
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 190
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) != 77
        and len(listing(LINE_2, board, 0)) != 8
        and number(item(listing(LINE_2, board, 2), n)) != 77
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 196
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 175
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -562
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 68
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 39
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "14"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 101
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 4
        and n - number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) > -90
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 196
        and n != 0
        and number(latest(LINE_2, board, 2)) <= 11
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) > 38
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) <= 7
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not YOUR_OPPONENT_CARD_LINE.search(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not YOUR_OPPONENT_CARD_LINE_2.search(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not ROUND_LINE.search(board):
        raise unreadable("a line like “[GAME] ### Round _/25”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        n = int(match[1])
        return allows_2, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        n = int(match[1])
        return allows_3, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "fold", "call"]]
    actions += [f"[bet {a}]" for a in range(1, 218)]
    actions += [f"[raise {a}]" for a in range(1, 202)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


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
