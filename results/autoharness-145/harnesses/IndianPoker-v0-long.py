"""A legal-move checker for IndianPoker-v0-long (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- the last of blank 1 of the latest “[GAME] Showdown: _” is over -1
- the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200
    and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and
    word is “fold”
  - word is not “call” and for some move, the place of the latest “Your opponent's card is: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and blank 2 of the latest “[Player
    _] [_]” for 1 minus the side to move is “fold” and word is “check”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200
    and the place of the latest “Your opponent's card is: _” is over the place of the latest
    “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” and word is “check”
  - the last of blank 1 of the latest “[GAME] Showdown: _” is 0 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 100 and the place of the latest
    “Your opponent's card is: _” is at most the place of the latest “[GAME] Player 1 -> played _”
    and the sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 195 and
    word is “call”
  - the times word has been shown in “[Player _] [_]” is at most 2 and blank 3 of the latest
    “[Player _] [_ _]” is not 65 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 94 and the place of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is at most the place of the latest “[GAME] Player 0 -> played _”
    and blank 1 of the latest “[GAME] Player 0 -> played _” is at most 14 and the place of the
    latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME] Player 0 -> played
    _” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and the sum of
    blank 1 of the latest “[GAME] Showdown: _” is at most 339 and the sum of blank 3 of the latest
    run of “[Player _] [_ _]” is over 9 and word is “call”
  - blank 1 of the latest “Your opponent's card is: _” is not “a” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and blank 1 of the latest
    “[GAME] Player 1 -> played _” is at most 30 and blank 3 of the latest “[Player _] [_ _]” is at
    most 46 and the place of the latest “[Player _] [_ _]” is over the place of the latest “[GAME]
    Player 0 -> played _” and blank 1 of the latest “[GAME] ### Round _/15” is at most 5 and blank
    1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 1
    of the latest “[Player _] [_ _]” and the length of blank 1 of the latest run of “[GAME] Player
    0 -> played _” is not 1 and word is “call”
  - the place of the latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME]
    Player 0 -> played _” and the place of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over the place of the latest “[GAME] Player 0 -> played _” and blank 3 of
    the latest “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is at most 102 and word is “call”
  - blank 3 of the latest “[Player _] [_ _]” is at most 2 and the place of the latest “[Player _]
    [_ _]” is over the place of the latest “[GAME] Player 0 -> played _” and the place of the
    latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME] Player 0 -> played
    _” and word is “call”
  - the place of the latest “[Player _] [_ _]” is over the place of the latest “[GAME] Player 0 ->
    played _” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over 12 and the sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” is
    at most 186 and blank 3 of the latest “[Player _] [_ _]” for the side to move is over 62 and
    word is “call”
  - the sum of blank 1 of the latest “[GAME] Showdown: _” is 244 and blank 1 of the latest “[GAME]
    You are Player _ in a” is over blank 1 of the latest “[Player _] [_ _]” and word is “call”

[bet _], naming n, is legal when:
- the place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME]
  Player 1 -> played _”
- n is not 0
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and the side to move is “0” and the place of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is over the place of the latest “[GAME] Player 1 -> played _”
  - the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over n and the side to move is “1” and blank 1 of the latest “[GAME] Player 0 -> played _”
    is not “call”
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and n plus the last of blank 1
    of the latest “[GAME] Showdown: _” is at most 199 and for some move, n divides blank 1 of the
    latest “[GAME] You are Player _ in a” and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for n is at most n and the place of the latest “[GAME] Showdown:
    _” is over the place of the latest “[GAME] Player 1 -> played _” and n plus the last of blank 1
    of the latest “[GAME] Showdown: _” is at most 199
  - n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 99 and for some move,
    n is over the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and the place of the latest “Your opponent's card is: _” is over the place of
    the latest “[GAME] Player 1 -> played _” and n plus the last of blank 1 of the latest “[GAME]
    Showdown: _” is at most 99
  - the last of blank 1 of the latest “[GAME] Showdown: _” is over n and the side to move is “1”
    and the place of the latest “[Player _] [_ _]” is over the place of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _”

[raise _], naming n, is legal when:
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 198
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
  184
- the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
  most 2
- blank 1 of the latest “[GAME] Player 1 -> played _” is at most 139
- the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184
- n plus blank 1 of the latest “[Player _] [_]” is not 161
- n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  -2
- the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 12
- the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 20
- item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not “42”
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 74
- n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 181
- n minus blank 1 of the latest “[GAME] ### Round _/15” is at most 159
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is not 67
- n minus blank 3 of the latest “[Player _] [_ _]” is over -166
- n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 454
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not 187
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for n is not 31
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 262
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 197
- n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
  the side to move is over -193
- the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
  _. (Bankrolls P0: _” is not “7”
- n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1
  minus the side to move is not 157
- the second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
  Player _. (Bankrolls P0: _” for the side to move is not “5”
- the second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
  Player _. (Bankrolls P0: _” for the side to move is not “8”
- n is not 0
- one of these holds:
  - blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
    blank 1 of the latest “[Player _] [_ _]” and n plus the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 99 and for some move, blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and the times n has been shown in
    “[GAME] Player 0 -> played _” is not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” for n is not 31 and the place of the latest “Your opponent's card
    is: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 3
    of the latest run of “[Player _] [_ _]” is not 99 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184 and n plus blank 1 of the latest
    “[Player _] [_]” is not 161 and the length of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is not 20 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 74 and the length of blank 1 of the latest run of “[GAME] Player 0
    -> played _” is not 14 and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at
    most 181 and n is not item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move and n plus the sum of blank 1 of the latest “[GAME]
    Showdown: _” is not 153 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is not 187 and n plus blank 2 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 260 and the last
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is at most 197 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 194 and the first half of item n
    minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “7” and blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most
    98 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for 1 minus the side to move is not 157 and item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 98 and n plus
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 172 and the
    second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is not “5” and n is not 0 and the sum of blank 1 of
    the latest “[GAME] Showdown: _” is at most n and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is 0 and n plus the sum of blank 3 of
    the latest run of “[Player _] [_ _]” is at most 99
  - n minus blank 1 of the latest “[GAME] ### Round _/15” is not 151 and n minus the length of
    blank 1 of the latest run of “[Player _] [_ _]” is not 157 and n minus the last of blank 1 of
    the latest “[GAME] Showdown: _” is not 69 and for some move, blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and the times n has been shown
    in “[GAME] Player 0 -> played _” is not 4 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for n is not 31 and the place of the latest “Your
    opponent's card is: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the
    sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184 and n plus blank 1
    of the latest “[Player _] [_]” is not 161 and the length of blank 1 of the latest run of
    “[GAME] Player 1 -> played _” is not 20 and item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 74 and the length of blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is not 14 and n plus blank 1 of the latest “[GAME] Player
    1 -> played _” is at most 181 and n is not item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n plus the sum of blank 1
    of the latest “[GAME] Showdown: _” is not 153 and item n minus 1 of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 187 and n plus blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 260 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 197 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    194 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the latest “[Player _] [_ _]” for 1
    minus the side to move is at most 98 and n minus blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 157 and item n minus 1
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is not 98 and n plus blank 3 of the latest “[Player _] [_ _]” for 1 minus the side
    to move is at most 172 and the second half of item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “5” and n is
    not 0 and blank 1 of the latest “[GAME] Player 0 -> played _” is not 55 and blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 19 and twice n is at most the sum of blank 1 of
    the latest “[GAME] Showdown: _” and the place of the latest “Your opponent's card is: _” is
    over the place of the latest “[GAME] Player 0 -> played _”
  - the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 1 and blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 99 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 70
    and the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 36 and n plus
    blank 1 of the latest “[GAME] Player 1 -> played _” is at most 96 and blank 3 of the latest
    “[Player _] [_ _]” for the side to move is not 2
  - n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and the last of blank 1 of the latest “Your opponent's card is: _” is not 0
    and n plus blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    at most 17 and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 98
    and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 199 and the times n has been shown in “[GAME] Player 0 -> played _” is not 4 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
    31 and the place of the latest “Your opponent's card is: _” is at most the place of the latest
    “[GAME] Player 1 -> played _” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is
    not 99 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is at most 184 and n plus blank 1 of the latest “[Player _] [_]” is not 161 and the length of
    blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 20 and item n of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 74 and the
    length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 14 and n plus blank
    1 of the latest “[GAME] Player 1 -> played _” is at most 181 and n is not item n of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    and n plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not 153 and item n minus 1
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
    187 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is at most 260 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 197 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 194 and the first half of item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest “[Player _]
    [_ _]” for 1 minus the side to move is at most 172 and the second half of item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not “5” and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 66 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is at most 126 and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is not 97 and n is at most 2
  - blank 1 of the latest “Your opponent's card is: _” is not “a” and blank 1 of the latest “[GAME]
    Player 0 -> played _” is not “” and blank 1 of the latest “[GAME] Player 1 -> played _” is not
    11 and blank 1 of the latest “[GAME] ### Round _/15” is not 11 and blank 3 of the latest
    “[Player _] [_ _]” is at most 46 and blank 1 of the latest “[Player _] [_]” is at most blank 3
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 1 of the
    latest “[GAME] You are Player _ in a” and the length of blank 1 of the latest run of “[GAME]
    Player 1 -> played _” is not 3 and item n of blank 1 of the latest run of “- _” is not “check”
    and the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 36 and n minus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 24
  - n divides blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and
    n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and the place of the latest “Your opponent's card is: _” is over the place of
    the latest “[GAME] Player 0 -> played _” and n plus the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 97 and for some move, blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and the times n has been shown in
    “[GAME] Player 0 -> played _” is not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” for n is not 31 and the place of the latest “Your opponent's card
    is: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 3
    of the latest run of “[Player _] [_ _]” is not 99 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184 and n plus blank 1 of the latest
    “[Player _] [_]” is not 161 and the length of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is not 20 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 74 and the length of blank 1 of the latest run of “[GAME] Player 0
    -> played _” is not 14 and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at
    most 181 and n is not item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move and n plus the sum of blank 1 of the latest “[GAME]
    Showdown: _” is not 153 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is not 187 and n plus blank 2 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 260 and the last
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is at most 197 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 194 and the first half of item n
    minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “7” and blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most
    98 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for 1 minus the side to move is not 157 and item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 98 and n plus
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 172 and the
    second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is not “5” and n is not 0 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 66 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 126 and the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is not 97 and n is at most 2
  - n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 82 and for some
    move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
    199 and the times n has been shown in “[GAME] Player 0 -> played _” is not 4 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 31 and the
    place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
    Player 1 -> played _” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 184 and n plus blank 1 of the latest “[Player _] [_]” is not 161 and the length of blank 1
    of the latest run of “[GAME] Player 1 -> played _” is not 20 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 74 and the length of
    blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 14 and n plus blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 181 and n is not item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n
    plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not 153 and item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 187
    and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 260 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 197 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 194 and the first half of item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest “[Player _]
    [_ _]” for 1 minus the side to move is at most 172 and the second half of item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not “5” and n is not 0 and blank 1 of the latest “[Player _] [_ _]” is over blank 4
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and what follows n in
    blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 74 and the sum of blank 1 of
    the latest run of “[GAME] Player 1 -> played _” is at most 126 and n plus the sum of blank 3 of
    the latest run of “[Player _] [_ _]” is at most 99
  - n is at most the sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” and blank 2
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 3 and for some
    move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
    199 and the times n has been shown in “[GAME] Player 0 -> played _” is not 4 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 31 and the
    place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
    Player 1 -> played _” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 184 and n plus blank 1 of the latest “[Player _] [_]” is not 161 and the length of blank 1
    of the latest run of “[GAME] Player 1 -> played _” is not 20 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 74 and the length of
    blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 14 and n plus blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 181 and n is not item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n
    plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not 153 and item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 187
    and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 260 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 197 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 194 and the first half of item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest “[Player _]
    [_ _]” for 1 minus the side to move is at most 172 and the second half of item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not “5” and n is not 0 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for 1 minus the side to move is over 106
  - n is at most the sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” and blank 3
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 36 and blank 2
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is over blank 3 of the
    latest “[Player _] [_ _]” and blank 2 of the latest “[Player _] [_]” for 1 minus the side to
    move is “fold”
  - n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n minus blank 1 of the latest “[Player _] [_ _]” is not 2 and n minus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most
    -98 and n plus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most
    45
  - blank 2 of the latest “[Player _] [_]” is “call” and blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not 2 and blank 1 of the latest “[GAME] Player 0 ->
    played _” is at most 9 and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 63
    and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    at most 9 and n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 18
  - n is at most blank 3 of the latest “[Player _] [_ _]” and blank 3 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is 1 and blank 2 of the latest “[Player _] [_ _]”
    is “bet” and blank 1 of the latest “[GAME] ### Round _/15” is not 7 and n plus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 74 and for some
    move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
    199 and the times n has been shown in “[GAME] Player 0 -> played _” is not 4 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 31 and the
    place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
    Player 1 -> played _” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 184 and n plus blank 1 of the latest “[Player _] [_]” is not 161 and the length of blank 1
    of the latest run of “[GAME] Player 1 -> played _” is not 20 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 74 and the length of
    blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 14 and n plus blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 181 and n is not item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n
    plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not 153 and item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 187
    and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 260 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 197 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 194 and the first half of item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest “[Player _]
    [_ _]” for 1 minus the side to move is at most 172 and the second half of item n minus 1 of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not “5” and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 66 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is at most 126 and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is not 97 and n is at most 2
  - twice n is at most blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is not 199 and the times n has been shown in “[GAME] Player 0 -> played _” is
    not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for n is not 31 and the place of the latest “Your opponent's card is: _” is at most the place
    of the latest “[GAME] Player 1 -> played _” and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is not 99 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is at most 184 and n plus blank 1 of the latest “[Player _] [_]” is not
    161 and the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 20 and
    item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    not 74 and the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 14
    and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 181 and n is not item
    n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move and n plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not 153 and
    item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not 187 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 260 and the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    197 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 194 and the first half of item n minus 1 of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3
    of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side
    to move is not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 172 and the second half of item n
    minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is not “5” and n is not 0 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 66 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 126 and the sum of blank 3 of the latest
    run of “[Player _] [_ _]” is not 97 and n is at most 2
  - n divides the sum of blank 1 of the latest “[GAME] Showdown: _” and the length of blank 1 of
    the latest run of “[GAME] Player 0 -> played _” is 2 and twice n is at most the sum of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3 of the
    latest “[Player _] [_ _]” is at most 46 and n minus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is at most 4 and n
    minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for 1 minus the side to move is over 1
- no ordinary move is legal
- some ordinary move is legal
It is also legal when blank 2 of the latest “[Player _] [_ _]” is “bet” and blank 1 of the latest
“[GAME] Player 1 -> played _” is at most 10 and blank 1 of the latest “[GAME] ### Round _/15” is
over 3 and blank 1 of the latest “[GAME] ### Round _/15” is at most 8 and blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184 and n minus blank 2 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not -2 and n plus blank
1 of the latest “[GAME] Player 1 -> played _” is at most 181 and n minus blank 1 of the latest
“[GAME] ### Round _/15” is at most 159 and n plus the sum of blank 3 of the latest run of “[Player
_] [_ _]” is at most 454 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
_. (Bankrolls P0: _” for the side to move is at most 262 and the last of blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 197
and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1
minus the side to move is over 161 and the second half of item n minus 1 of blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “8” and n
is not 0 and no ordinary move is legal.
It is also legal when blank 1 of the latest “[GAME] Player 0 -> played _” is 1 and the length of
blank 1 of the latest run of “[GAME] Player 1 -> played _” is 1 and the sum of blank 3 of the
latest run of “[Player _] [_ _]” is not 99 and blank 2 of the latest “[GAME] Player _ folded. Pot _
→ Player _. (Bankrolls P0: _” is at most 184 and n plus blank 1 of the latest “[GAME] Player 1 ->
played _” is at most 181 and n minus blank 3 of the latest “[Player _] [_ _]” is over -166 and
twice n is at most blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move and n
minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
side to move is over -193 and the second half of item n minus 1 of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “5” and n is not
0.
It is also legal when n plus the sum of blank 1 of the latest run of “[Player _] [_ _]” is 3 and
item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” is 98 and the second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0: _” for the side to move is “8”.
It is also legal when n divides blank 1 of the latest “[GAME] ### Round _/15” and n is at most the
last of blank 1 of the latest “Your opponent's card is: _” and blank 4 of the latest “[GAME] Player
_ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 184 and blank 1 of the latest “[GAME]
Player 1 -> played _” is at most 139 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot
_ → Player _. (Bankrolls P0: _” is not -2 and the length of blank 1 of the latest run of “[GAME]
Player 1 -> played _” is not 12 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _
→ Player _. (Bankrolls P0: _” is not 74 and the sum of blank 3 of the latest run of “[Player _] [_
_]” is at most 65 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” is not 187 and item n minus 1 of blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 31 and n minus blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over -193 and
the second half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
_. (Bankrolls P0: _” for the side to move is not “5” and for some move, blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and the times n has been
shown in “[GAME] Player 0 -> played _” is not 4 and blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0:_,” for n is not 31 and the place of the latest “Your opponent's
card is: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 3
of the latest run of “[Player _] [_ _]” is not 99 and blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” is at most 184 and n plus blank 1 of the latest
“[Player _] [_]” is not 161 and the length of blank 1 of the latest run of “[GAME] Player 1 ->
played _” is not 20 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” is not 74 and the length of blank 1 of the latest run of “[GAME] Player 0 ->
played _” is not 14 and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 181
and n is not item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” for the side to move and n plus the sum of blank 1 of the latest “[GAME] Showdown: _” is not
153 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” is not 187 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” for the side to move is at most 260 and the last of blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
197 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” for the side to move is at most 194 and the first half of item n minus 1 of blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “7” and blank 3 of the
latest “[Player _] [_ _]” for 1 minus the side to move is at most 98 and n minus blank 2 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
not 157 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is not 98 and n plus blank 3 of the latest “[Player _] [_
_]” for 1 minus the side to move is at most 172 and the second half of item n minus 1 of blank 4 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
“5” and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
(Bankrolls” is at most 66 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” is at most 126 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is
not 97 and n is at most 2.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_2 = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_3 = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/15")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\d+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_LINE_3 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
GAME = "IndianPoker-v0-long (2 players)"


def allows_1(board, word):
    return (
        number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -1
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and (
            (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and word == "fold"
            )
            or (word != "call" and on_offer_1(board))
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and word == "check"
            )
            or (
                number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) == 0
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 100
                and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 195
                and word == "call"
            )
            or (
                logged(LINE_3, board, 1, word) <= 2
                and number(latest(LINE_2, board, 2)) != 65
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 94
                and recency(PLAYER_FOLDED_POT_LINE, board) <= recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 14
                and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and sum(map(number, listing(LINE_2, board, 2))) != 99
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 339
                and sum(map(number, listing(LINE_2, board, 2))) > 9
                and word == "call"
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "a"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 30
                and number(latest(LINE_2, board, 2)) <= 46
                and recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and number(latest(ROUND_LINE, board, 0)) <= 5
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 1
                and word == "call"
            )
            or (
                recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 102
                and word == "call"
            )
            or (
                number(latest(LINE_2, board, 2)) <= 2
                and recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and word == "call"
            )
            or (
                recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 12
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 186
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 62
                and word == "call"
            )
            or (
                sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) == 244
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(LINE_2, board, 0))
                and word == "call"
            )
        )
    )


def allows_2(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n != 0
        and (
            (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and side_of(board) == "0"
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
            )
            or (
                number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and side_of(board) == "1"
                and latest(PLAYER_PLAYED_LINE_3, board, 0) != "call"
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
                and on_offer_2(board)
            )
            or (
                n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 99
                and on_offer_3(board)
            )
            or (
                number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and side_of(board) == "1"
                and recency(LINE_2, board) > recency(PLAYER_FOLDED_POT_LINE, board)
            )
        )
    )


def allows_3(board, n):
    if (
        latest(LINE_2, board, 1) == "bet"
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 10
        and number(latest(ROUND_LINE, board, 0)) > 3
        and number(latest(ROUND_LINE, board, 0)) <= 8
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != -2
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n - number(latest(ROUND_LINE, board, 0)) <= 159
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 454
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 262
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 161
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "8"
        and n != 0
        and not on_offer_4(board)
    ):
        return True
    if (
        number(latest(PLAYER_PLAYED_LINE_2, board, 0)) == 1
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) == 1
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n - number(latest(LINE_2, board, 2)) > -166
        and 2 * n <= number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2))
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -193
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
    ):
        return True
    if (
        n + sum(map(number, listing(LINE_2, board, 0))) == 3
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) == 98
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] == "8"
    ):
        return True
    if (
        divides(n, number(latest(ROUND_LINE, board, 0)))
        and n <= number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0))))
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 184
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 139
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != -2
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 12
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and sum(map(number, listing(LINE_2, board, 2))) <= 65
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)), n - 1)) != 31
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -193
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and on_offer_8(board)
    ):
        return True
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 198
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 184
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 2, str(n)) <= 2
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 139
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != -2
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 12
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and item(listing(PLAYER_PLAYED_LINE_2, board, 0), n) != "42"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n - number(latest(ROUND_LINE, board, 0)) <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 67
        and n - number(latest(LINE_2, board, 2)) > -166
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 454
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)), n - 1)) != 31
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 262
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > -193
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "8"
        and n != 0
        and (
            (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and on_offer_6(board)
            )
            or (
                n - number(latest(ROUND_LINE, board, 0)) != 151
                and n - len(listing(LINE_2, board, 0)) != 157
                and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 69
                and on_offer_7(board)
            )
            or (
                len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 1
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 99
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 70
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) != 36
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 96
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 2
            )
            or (
                n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 0
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) <= 17
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
                and on_offer_8(board)
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "a"
                and latest(PLAYER_PLAYED_LINE_3, board, 0) != ""
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) != 11
                and number(latest(ROUND_LINE, board, 0)) != 11
                and number(latest(LINE_2, board, 2)) <= 46
                and number(latest(LINE_3, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
                and item(listing(LINE, board, 0), n) != "check"
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) != 36
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 24
            )
            or (
                divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)))
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 97
                and on_offer_8(board)
            )
            or (n + sum(map(number, listing(LINE_2, board, 2))) <= 82 and on_offer_9(board))
            or (
                n <= sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0)))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 3
                and on_offer_10(board)
            )
            or (
                n <= sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0)))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 36
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) > number(latest(LINE_2, board, 2))
                and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) == "fold"
            )
            or (
                n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and n - number(latest(LINE_2, board, 0)) != 2
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= -98
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 45
            )
            or (
                latest(LINE_3, board, 1) == "call"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 2
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 9
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 63
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 9
                and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 18
            )
            or (
                n <= number(latest(LINE_2, board, 2))
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) == 1
                and latest(LINE_2, board, 1) == "bet"
                and number(latest(ROUND_LINE, board, 0)) != 7
                and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 74
                and on_offer_8(board)
            )
            or (2 * n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) and on_offer_8(board))
            or (
                divides(n, sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))))
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) == 2
                and 2 * n <= sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and number(latest(LINE_2, board, 2)) <= 46
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) <= 4
                and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) > 1
            )
        )
        and not on_offer_4(board)
        and on_offer_5(board)
    )


def fits_1(board, word):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) == "fold"
        and word == "check"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, n):
    return (
        divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) <= n
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_3(board, n):
    return (
        n > sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(allows_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, n):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
        and logged(PLAYER_PLAYED_LINE_2, board, 0, str(n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 31
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n != number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))
        and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 153
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 260
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) <= 194
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 98
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 98
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 172
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= n
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) == 0
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_7(board, n):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
        and logged(PLAYER_PLAYED_LINE_2, board, 0, str(n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 31
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n != number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))
        and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 153
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 260
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) <= 194
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 98
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 98
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 172
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 55
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 19
        and 2 * n <= sum(map(number, items(latest(SHOWDOWN_LINE, board, 0))))
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_8(board, n):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
        and logged(PLAYER_PLAYED_LINE_2, board, 0, str(n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 31
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n != number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))
        and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 153
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 260
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) <= 194
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 98
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 98
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 172
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 66
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 126
        and sum(map(number, listing(LINE_2, board, 2))) != 97
        and n <= 2
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_9(board, n):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
        and logged(PLAYER_PLAYED_LINE_2, board, 0, str(n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 31
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n != number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))
        and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 153
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 260
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) <= 194
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 98
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 98
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 172
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
        and number(latest(LINE_2, board, 0)) > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) != 74
        and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 126
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_10(board, n):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
        and logged(PLAYER_PLAYED_LINE_2, board, 0, str(n)) != 4
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 31
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 184
        and n + number(latest(LINE_3, board, 0)) != 161
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 20
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 74
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 14
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 181
        and n != number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))
        and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 153
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 187
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 260
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 197
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) <= 194
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "7"
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 98
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 157
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 98
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 172
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1))[1] != "5"
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 106
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_3)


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
    if not LINE.search(board):
        raise unreadable("a line like “- _”")
    if not YOUR_OPPONENT_CARD_LINE.search(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not YOUR_OPPONENT_CARD_LINE_2.search(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not ROUND_LINE.search(board):
        raise unreadable("a line like “[GAME] ### Round _/15”")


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
    actions += [f"[bet {a}]" for a in range(1, 274)]
    actions += [f"[raise {a}]" for a in range(1, 248)]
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
