"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the times word has been shown in “[GAME] Player 0 -> played _” is not 9
- blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10”
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 8
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 10
- the length of blank 1 of the latest run of “[Player _] [_ _]” is not 7
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 76
- n is not 0
- n is not 155
- n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
- n is not the length of blank 1 of the latest “[GAME] Showdown: _”
- n is not the last of blank 1 of the latest “[GAME] Showdown: _”
- the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
  most 1
- n plus blank 1 of the latest “[GAME] Player _ -> _” is not 156
- n plus blank 1 of the latest “[GAME] You are Player _ in a” is not 154
- n minus blank 1 of the latest “[GAME] You are Player _ in a” is not 150
- n plus blank 1 of the latest “[Player _] [_ _]” is not 154
- n minus blank 1 of the latest “[GAME] ### Round _/5” is not 151
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 6
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 13
- item n of blank 2 of the latest “[GAME] Player _ -> _” is not 41
- item n of blank 2 of the latest run of “[GAME] Player _ -> _” is not 47
- the second half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” is not “7”
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166
- n minus the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 119
- n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 150
- item n minus 1 of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is not 30
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 8
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 236
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 152
- n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1
  minus the side to move is not -50
- n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
  P0: _” for 1 minus the side to move is not 149
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for 1 minus the side to move is not 194
- one of these holds:
  - blank 1 of the latest “[GAME] ### Round _/5” is not 5 and blank 1 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “4” and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and the length of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 8 and what follows word in blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 38 and word is “raise” and n plus blank 2 of the latest “[GAME]
    Player 0 -> played _” for word is not 81 and item n of blank 1 of the latest run of “- _” is
    not “round” and n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 4 and n plus the sum of blank 3 of the latest run of “[Player _]
    [_ _]” is not 83 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
    at most 100 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is at most 156
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 136 and word is “raise”
    and n plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most 204 and n plus the sum of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 98
  - blank 2 of the latest “[Player _] [_]” is not “fold” and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is 0 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is at most 191 and blank 3 of the latest “[Player _] [_ _]” for the side
    to move is not 67 and word is “bet” and n plus the sum of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 98
  - the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over
    the place of the latest “[GAME] Player 0 -> played _” and word is “bet” and n divides blank 1
    of the latest “[GAME] You are Player _ in a” and n is at most blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 99
    and blank 1 of the latest “Your opponent's card is: _” is not “2” and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 80 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is over 20 and word is “raise” and n minus the length of blank 1 of the latest “[GAME]
    Showdown: _” is not 17 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ ->
    _” is at most 151 and for some move, the times word has been shown in “[Player _] [_ _]” is not
    8 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 10 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 51 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is not 6 and
    n is not 0 and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n is not the length of blank 1 of the latest “[GAME] Showdown: _” and n
    is not the last of blank 1 of the latest “[GAME] Showdown: _” and n minus blank 1 of the latest
    “[GAME] You are Player _ in a” is not 155 and n minus blank 1 of the latest “[GAME] You are
    Player _ in a” is not 150 and item n of blank 2 of the latest run of “[GAME] Player 0 -> played
    _” is not 10 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 6 and item n of blank 1 of the latest “[GAME] Showdown: _” is not 88
    and the second half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “7” and n plus the last of blank 2 of the latest “[GAME] Player _
    -> _” is at most 166 and n minus the sum of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” is at most 98 and item n minus 1 of blank 3 of the latest run of “[Player _] [_ _]”
    is not 4 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 236 and n plus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 323 and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    1 minus the side to move is not 150 and word is “raise” and n is at most blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n is at most the last of blank
    2 of the latest “[GAME] Player _ -> _” and n minus what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” for the side to move is at most 4
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is “fold” and word is “bet” and it is
    not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and n is at most the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  - the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is 2 and word is not
    blank 2 of the latest “[Player _] [_ _]” for the side to move and the last of blank 1 of the
    latest “[GAME] Showdown: _” is at most 88 and n divides blank 1 of the latest “[GAME] You are
    Player _ in a” and blank 3 of the latest “[Player _] [_ _]” is at most n and n is at most the
    sum of blank 1 of the latest “[GAME] Showdown: _”
  - the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 67 and word is “raise”
    and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    at most 4 and for some move, the times word has been shown in “[Player _] [_ _]” is not 8 and
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 10 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 51 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is not 6 and n is not
    0 and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n is not the length of blank 1 of the latest “[GAME] Showdown: _” and n
    is not the last of blank 1 of the latest “[GAME] Showdown: _” and n minus blank 1 of the latest
    “[GAME] You are Player _ in a” is not 155 and n minus blank 1 of the latest “[GAME] You are
    Player _ in a” is not 150 and item n of blank 2 of the latest run of “[GAME] Player 0 -> played
    _” is not 10 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 6 and item n of blank 1 of the latest “[GAME] Showdown: _” is not 88
    and the second half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not “7” and n plus the last of blank 2 of the latest “[GAME] Player _
    -> _” is at most 166 and n minus the sum of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” is at most 98 and item n minus 1 of blank 3 of the latest run of “[Player _] [_ _]”
    is not 4 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 236 and n plus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 323 and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    1 minus the side to move is not 150 and the length of blank 2 of the latest “[GAME] Player _ ->
    _” is 2 and the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 6
    and word is “raise” and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 93 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” is at most 5 and n minus the sum of blank 2 of the latest run of
    “[GAME] Player 0 -> played _” is over -187 and it is not so that for some move, the times word
    has been shown in “[Player _] [_ _]” is not 8 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” is not 10 and what follows word in blank 2 of the latest “[GAME] Player
    _ -> _” is at most 51 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for
    1 minus the side to move is not 6 and n is not 0 and n is not among blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n is not the length of blank 1
    of the latest “[GAME] Showdown: _” and n is not the last of blank 1 of the latest “[GAME]
    Showdown: _” and n minus blank 1 of the latest “[GAME] You are Player _ in a” is not 155 and n
    minus blank 1 of the latest “[GAME] You are Player _ in a” is not 150 and item n of blank 2 of
    the latest run of “[GAME] Player 0 -> played _” is not 10 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 6 and item n of blank 1 of
    the latest “[GAME] Showdown: _” is not 88 and the second half of item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and n minus the sum of
    blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 98 and item n minus 1 of
    blank 3 of the latest run of “[Player _] [_ _]” is not 4 and n plus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    236 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is at most 323 and n plus the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 150
    and blank 2 of the latest “[Player _] [_]” is “fold” and blank 1 of the latest “Your opponent's
    card is: _” is not “10” and blank 3 of the latest “[Player _] [_ _]” is not 18 and blank 2 of
    the latest “[GAME] Player 0 -> played _” for word is not 19 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and the sum of blank 3 of the latest run of “[Player _] [_
    _]” is at most 35 and word is “raise” and n is not 92 and n minus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 4
  - word is blank 2 of the latest “[Player _] [_ _]” and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is 2 and the times word has been shown in “[Player
    _] [_ _]” is not 3 and the last of blank 1 of the latest “Your opponent's card is: _” is over 6
    and n minus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 34
  - word is “bet” and n is over 150
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is “4” and
    word is “bet”
It is also legal when the times word has been shown in “[GAME] Player 0 -> played _” is not 6 and
the sum of blank 1 of the latest run of “[Player _] [_ _]” is 1 and word is not blank 2 of the
latest “[GAME] Player _ -> [_ _]” for the side to move and what follows word in blank 2 of the
latest run of “[GAME] Player _ -> _” is not 8 and the length of blank 1 of the latest run of
“[GAME] Player 0 -> played _” is over 6 and n divides blank 3 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” and n plus blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 156.
It is also legal when blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
(Bankrolls” is not 186 and the place of the latest “Your opponent's card is: _” is over the place
of the latest “[Player _] [_ _]” and word is “bet” and n is at most 92 and n divides the sum of
blank 2 of the latest run of “[GAME] Player _ -> _” and n minus the last of blank 1 of the latest
“[GAME] Showdown: _” is at most 2.
It is also legal when word is blank 2 of the latest “[Player _] [_ _]” and blank 1 of the latest
“[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is “k” and the last of blank 1 of the
latest “Your opponent's card is: _” is over 6 and blank 3 of the latest “[Player _] [_ _]” is at
most n and n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” is at most 13.
It is also legal when n divides blank 1 of the latest “[Player _] [_]” and n is blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move.
It is also legal when blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 3 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and the last of blank 2 of
the latest “[GAME] Player _ -> _” is at most 11 and the length of blank 1 of the latest run of
“[GAME] Player 0 -> played _” is at most 6 and n plus the last of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is 150.
It is also legal when n is 13 and for some move, the times word has been shown in “[Player _] [_
_]” is not 8 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 10 and
what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 51 and what follows
word in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is not 6 and n is
not 0 and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” and n is not the length of blank 1 of the latest “[GAME] Showdown: _” and n is
not the last of blank 1 of the latest “[GAME] Showdown: _” and n minus blank 1 of the latest
“[GAME] You are Player _ in a” is not 155 and n minus blank 1 of the latest “[GAME] You are Player
_ in a” is not 150 and item n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is not
10 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
is not 6 and item n of blank 1 of the latest “[GAME] Showdown: _” is not 88 and the second half of
item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
“7” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and n minus
the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 98 and item n
minus 1 of blank 3 of the latest run of “[Player _] [_ _]” is not 4 and n plus blank 2 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
236 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
for the side to move is at most 323 and n plus the last of blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 150 and the last of
blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n is at most blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and n is at most the last of
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
move and n plus blank 3 of the latest “[Player _] [_ _]” is at most 159.
It is also legal when word is “raise” and n divides blank 1 of the latest “[GAME] Player _ -> _”
and n is at most item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” and n plus blank 2 of
the latest “[GAME] Player 0 -> played _” for word is at most 20 and n plus blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is over 11.
It is also legal when the times word has been shown in “[Player _] [_ _]” is 2 and blank 1 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over blank 1 of the latest
“[Player _] [_ _]” and blank 2 of the latest “[GAME] Player 0 -> played _” for word is at most 13
and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 2 and twice n is
at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and n
minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” for 1 minus the side to move is at most 2.
It is also legal when n is 151 and it is not so that n divides blank 1 of the latest “[GAME] You
are Player _ in a” and n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot
_ → Player _. (Bankrolls P0: _”.
It is also legal when what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
side to move is 9 and word is “raise”.
It is also legal when the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is
“bet” and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is 99.
It is also legal when blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” is at most blank 1 of the latest “[GAME] Player _ -> _” and n divides blank 1 of the latest
“[Player _] [_ _]” and item n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is 10.
It is also legal when the length of blank 2 of the latest run of “[GAME] Player _ -> _” is 4 and n
minus the last of blank 1 of the latest “[GAME] Showdown: _” is 9.
It is also legal when the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is 3
and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
most 155 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side
to move is over 154.

[_], naming word, is legal when:
- one of these holds:
  - word is “fold”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “check”
  - blank 1 of the latest “[GAME] ### Round _/5” is not 5 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 158 and blank 3 of the latest
    “[Player _] [_ _]” is not 23 and the length of blank 2 of the latest “[GAME] Player _ -> _” is
    2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 89 and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 98 and
    word is “call”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest
    “[GAME] Player _ -> [_ _]” is at most 50 and blank 3 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most blank 1 of the latest “[GAME] You are Player _ in a”
    and word is “call” and some ordinary move is legal
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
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
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")


def allows_1(board, word, n):
    if (
        logged(PLAYER_PLAYED_LINE_2, board, 0, word) != 6
        and sum(map(number, listing(LINE_2, board, 0))) == 1
        and word != lookup(PLAYER_LINE_2, board, 0, side_of(board), 1)
        and number(after(listing(PLAYER_LINE, board, 1), word)) != 8
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) > 6
        and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 156
    ):
        return True
    if (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 186
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(LINE_2, board)
        and word == "bet"
        and n <= 92
        and divides(n, sum(map(number, listing(PLAYER_LINE, board, 1))))
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 2
    ):
        return True
    if (
        word == latest(LINE_2, board, 1)
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) == "k"
        and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) > 6
        and number(latest(LINE_2, board, 2)) <= n
        and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 13
    ):
        return True
    if (
        divides(n, number(latest(LINE_3, board, 0)))
        and n == number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3))
    ):
        return True
    if (
        number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 11
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 6
        and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) == 150
    ):
        return True
    if (n == 13 and on_offer_4(board)):
        return True
    if (
        word == "raise"
        and divides(n, number(latest(PLAYER_LINE, board, 0)))
        and n <= number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1))
        and n + number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= 20
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) > 11
    ):
        return True
    if (
        logged(LINE_2, board, 1, word) == 2
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) > number(latest(LINE_2, board, 0))
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= 13
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 2
        and 2 * n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) <= 2
    ):
        return True
    if (
        n == 151
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
    ):
        return True
    if (
        number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) == 9
        and word == "raise"
    ):
        return True
    if (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and n + sum(map(number, listing(LINE_2, board, 2))) == 99
    ):
        return True
    if (
        number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
        and divides(n, number(latest(LINE_2, board, 0)))
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) == 10
    ):
        return True
    if (
        len(listing(PLAYER_LINE, board, 1)) == 4
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) == 9
    ):
        return True
    if (
        len(listing(PLAYER_PLAYED_LINE_2, board, 0)) == 3
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 155
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) > 154
    ):
        return True
    return (
        logged(PLAYER_PLAYED_LINE_2, board, 0, word) != 9
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 8
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 10
        and len(listing(LINE_2, board, 0)) != 7
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 76
        and n != 0
        and n != 155
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
        and n != number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 2, str(n)) <= 1
        and n + number(latest(PLAYER_LINE, board, 0)) != 156
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 154
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 150
        and n + number(latest(LINE_2, board, 0)) != 154
        and n - number(latest(ROUND_LINE, board, 0)) != 151
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 6
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 13
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 41
        and number(item(listing(PLAYER_LINE, board, 1), n)) != 47
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[1] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 119
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 150
        and number(item(listing(PLAYER_LINE_2, board, 2), n - 1)) != 30
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 8
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 236
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) != 152
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != -50
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 149
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 194
        and (
            (
                number(latest(ROUND_LINE, board, 0)) != 5
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "4"
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 8
                and number(after(listing(PLAYER_LINE, board, 1), word)) <= 38
                and word == "raise"
                and n + number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) != 81
                and item(listing(LINE, board, 0), n) != "round"
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 4
                and n + sum(map(number, listing(LINE_2, board, 2))) != 83
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 100
                and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 156
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 136
                and word == "raise"
                and n + sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 204
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                latest(LINE_3, board, 1) != "fold"
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 191
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 67
                and word == "bet"
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 99
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "2"
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 80
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 20
                and word == "raise"
                and n - len(items(latest(SHOWDOWN_LINE, board, 0))) != 17
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 151
                and on_offer_1(board)
            )
            or (
                last_item(items(latest(PLAYER_LINE, board, 1))) == "fold"
                and word == "bet"
                and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
            )
            or (
                len(listing(PLAYER_PLAYED_LINE, board, 0)) == 2
                and word != lookup(LINE_2, board, 0, side_of(board), 1)
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 88
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(LINE_2, board, 2)) <= n
                and n <= sum(map(number, items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                sum(map(number, listing(LINE_2, board, 2))) <= 67
                and word == "raise"
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 4
                and on_offer_2(board)
                and not on_offer_3(board)
            )
            or (
                word == latest(LINE_2, board, 1)
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) == 2
                and logged(LINE_2, board, 1, word) != 3
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) > 6
                and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 34
            )
            or (word == "bet" and n > 150)
            or (latest(SHOWDOWN_BEATS_POT_LINE, board, 0) == "4" and word == "bet")
        )
    )


def allows_2(board, word):
    return (
        word == "fold"
        or (number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0 and word == "check")
        or (
            number(latest(ROUND_LINE, board, 0)) != 5
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 158
            and number(latest(LINE_2, board, 2)) != 23
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 89
            and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            and word == "call"
        )
        or (
            len(items(latest(PLAYER_LINE, board, 1))) == 2
            and number(latest(PLAYER_LINE_2, board, 2)) <= 50
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
            and word == "call"
            and on_offer_5(board)
        )
    )


def fits_1(board, word, n):
    return (
        logged(LINE_2, board, 1, word) != 8
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 10
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 51
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) != 6
        and n != 0
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
        and n != number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 155
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 150
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) != 10
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 6
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 88
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[1] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 98
        and number(item(listing(LINE_2, board, 2), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 236
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 323
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and word == "raise"
        and n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and n <= number(last_item(items(latest(PLAYER_LINE, board, 1))))
        and n - number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) <= 4
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        logged(LINE_2, board, 1, word) != 8
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 10
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 51
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) != 6
        and n != 0
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
        and n != number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 155
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 150
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) != 10
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 6
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 88
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[1] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 98
        and number(item(listing(LINE_2, board, 2), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 236
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 323
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 6
        and word == "raise"
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 93
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 5
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) > -187
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        logged(LINE_2, board, 1, word) != 8
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 10
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 51
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) != 6
        and n != 0
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
        and n != number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 155
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 150
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) != 10
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 6
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 88
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[1] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 98
        and number(item(listing(LINE_2, board, 2), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 236
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 323
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and latest(LINE_3, board, 1) == "fold"
        and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "10"
        and number(latest(LINE_2, board, 2)) != 18
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) != 19
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and sum(map(number, listing(LINE_2, board, 2))) <= 35
        and word == "raise"
        and n != 92
        and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) != 4
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        logged(LINE_2, board, 1, word) != 8
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 10
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 51
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) != 6
        and n != 0
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
        and n != number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 155
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 150
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) != 10
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 6
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 88
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[1] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 98
        and number(item(listing(LINE_2, board, 2), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 236
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 323
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and n <= number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))))
        and n + number(latest(LINE_2, board, 2)) <= 159
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


@lru_cache(maxsize=64)
def on_offer_5(board):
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
