"""A legal-move checker for IndianPoker-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “q”
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is at most 199
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 199
- one of these holds:
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 200 and
    the last of blank 1 of the latest “[GAME] Showdown: _” is at most 197 and word is “fold”
  - word is not “call” and for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is at most 199 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 199 and the place of the latest “Your opponent's card is: _” is over the place of the
    latest “[GAME] Player 1 -> played _” and the length of blank 1 of the latest run of “[Player _]
    [_ _]” is not 7 and word is not “call”
  - blank 1 of the latest “Your opponent's card is: _” is not “6” and blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “8” and blank 1 of the latest “[GAME]
    Player 0 -> played _” is not 8 and the length of blank 1 of the latest run of “[GAME] Player 0
    -> played _” is at most 2 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” is at most 104 and the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is at most 101 and word is “call” and it is not so that for
    some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    not “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is at most 199 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and the place
    of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the length of blank 1 of the latest run of “[Player _] [_ _]” is not 7 and word
    is not “call” and it is not so that for some move, blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not “q” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 199 and the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 199 and word is blank 2 of the latest “[Player _] [_]” and blank 3 of the
    latest “[Player _] [_ _]” is 141
  - blank 1 of the latest “[GAME] Player 1 -> played _” is at most 66 and word is “call” and for
    some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    not “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is at most 199 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 1 of
    the latest “[GAME] Player 1 -> played _” is not 13 and blank 1 of the latest “[GAME] Player 0
    -> played _” is not 21 and blank 3 of the latest “[Player _] [_ _]” is at most 23 and the place
    of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME] Player 1
    -> played _” and blank 3 of the latest “[Player _] [_ _]” for the side to move is not 1 and
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 34 and word is
    not “check”
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 2
    and blank 1 of the latest “[GAME] ### Round _/5” is not 3 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 8 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 150 and the length of blank 1 of
    the latest run of “[GAME] Player 0 -> played _” is not 5 and blank 3 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is 0 and the sum of
    blank 3 of the latest run of “[Player _] [_ _]” is at most 99 and word is “call” and it is not
    so that for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is at most 199 and the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    199 and the place of the latest “Your opponent's card is: _” is over the place of the latest
    “[GAME] Player 1 -> played _” and the length of blank 1 of the latest run of “[Player _] [_ _]”
    is not 7 and word is not “call”
  - blank 1 of the latest “[GAME] Player 1 -> played _” is not 25 and word is “call” and for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 199 and the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 3 of the
    latest “[Player _] [_ _]” is not 63 and the place of the latest “[GAME] Player 1 -> played _”
    is over the place of the latest “[GAME] Player 0 -> played _” and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is over 40
    and word is “call”
  - blank 3 of the latest “[Player _] [_ _]” is at most 4 and the length of blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is not 2 and word is “call” and it is not so that for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 199 and the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and the place of the
    latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played
    _” and the length of blank 1 of the latest run of “[Player _] [_ _]” is not 7 and word is not
    “call”
  - word is “call” and for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not “q” and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is at most 199 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 199 and blank 2 of the latest “[Player _] [_ _]” is “bet” and blank 1 of the latest
    “[Player _] [_ _]” is over blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over blank 3 of the latest “[Player _] [_ _]” and the place of the latest “[Player _]
    [_ _]” is over the place of the latest “[Player _] [_]” and word is not “check”
  - word is among blank 1 of the latest run of “[GAME] Player 0 -> played _” and for some move,
    blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “q” and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 199 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 199 and word is blank 2 of the
    latest “[Player _] [_]” and blank 3 of the latest “[Player _] [_ _]” is 141

[bet _], naming n, is legal when:
- blank 3 of the latest “[Player _] [_ _]” for n is not 21
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not
  11
- the place of the latest “[GAME] Player 0 -> played _” is at most the place of the latest “[GAME]
  Player 0 -> played _”
- n is not 0
- one of these holds:
  - the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over n and for some move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is over n and the side to move is “1” and the place of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the place of the latest
    “[GAME] Player 1 -> played _” and n is not 0
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and n divides blank 1 of the latest “[GAME] You are Player _ in a” and the place of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the place of the latest
    “[GAME] Player 1 -> played _”
  - n divides the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and blank 3 of the latest “[Player _] [_ _]” is not 1 and n plus blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 99 and for
    some move, n divides blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and n divides the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and twice n is over blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” and the place of the latest “[GAME] Player 1 -> played _”
    is at most the place of the latest “[GAME] Player 0 -> played _” and the length of blank 1 of
    the latest run of “[Player _] [_ _]” is not 3 and n is at most 99
  - the last of blank 1 of the latest “[GAME] Showdown: _” is over n and for some move, the last of
    blank 1 of the latest “[GAME] Showdown: _” is over n and the place of the latest “[GAME]
    Showdown: _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 1 of the
    latest “[GAME] You are Player _ in a” is over item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _”
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and the place of the latest
    “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1 -> played _” and n plus
    the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
  - it is not so that n divides blank 1 of the latest “[Player _] [_]” and blank 1 of the latest
    “[GAME] Player 0 -> played _” is 14

[raise _], naming n, is legal when:
- blank 3 of the latest “[Player _] [_ _]” for n is not 94
- the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
  most 2
- the times n has been shown in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  4
- the place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
  Player 1 -> played _”
- the sum of blank 1 of the latest “[GAME] Showdown: _” is not 377
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 194
- the sum of blank 1 of the latest run of “[Player _] [_ _]” is not 4
- the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 10
- what follows n in blank 3 of the latest run of “[Player _] [_ _]” is not 21
- n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 203
- the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 322
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is at most 188
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not 20
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 204
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus
  the side to move is not 196
- the second half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “4”
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “15”
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “14”
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for the side to move is not 190
- n is not 0
- one of these holds:
  - blank 1 of the latest “Your opponent's card is: _” is not “5” and blank 3 of the latest
    “[Player _] [_ _]” is not 14 and blank 1 of the latest “[GAME] Player 1 -> played _” is at most
    66 and the length of blank 1 of the latest run of “[Player _] [_ _]” is not 3 and n plus blank
    3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 42 and n
    divides the length of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move and n plus the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 99
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most n
    and blank 3 of the latest “[Player _] [_ _]” for the side to move is at most 2 and n plus the
    sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 64 and n plus the
    sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99
  - blank 3 of the latest “[Player _] [_ _]” is at most 25 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is at
    most 1 and for some move, blank 3 of the latest “[Player _] [_ _]” for n is not 94 and blank 3
    of the latest “[Player _] [_ _]” for n is not 86 and the place of the latest “Your opponent's
    card is: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the sum of
    blank 3 of the latest run of “[Player _] [_ _]” is not 99 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 194 and blank 1 of the latest
    “[GAME] Player 0 -> played _” is at most 162 and the length of blank 1 of the latest run of
    “[Player _] [_ _]” is not 6 and what follows n in blank 1 of the latest run of “[GAME] Player 1
    -> played _” is not 25 and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _”
    is not 57 and item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 5 and
    item n of blank 3 of the latest run of “[Player _] [_ _]” is not 15 and n plus blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 203 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 198 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    170 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most 146 and n plus the sum of blank 1 of the latest run of “[GAME]
    Player 1 -> played _” is at most 763 and item n minus 1 of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 34 and item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 20 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “113”
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is not 94 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is at most 204 and the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 195 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for 1 minus the side to move is not 196 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is not 189 and n is
    not 0 and the place of the latest “[Player _] [_ _]” is over the place of the latest “[GAME]
    Player 0 -> played _” and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 43 and
    n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    1 minus the side to move is at most 6 and n is not 7
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 104
    and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 52 and n minus blank
    3 of the latest “[Player _] [_ _]” for the side to move is at most 1 and n plus the sum of
    blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 90 and blank 3 of the
    latest “[Player _] [_ _]” for 1 minus the side to move is over 5
  - blank 1 of the latest “[GAME] You are Player _ in a” is over blank 1 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and the last of blank 1 of the latest
    “[GAME] Showdown: _” is over 99 and n plus the sum of blank 3 of the latest run of “[Player _]
    [_ _]” is at most 100
  - n is at most blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 3 of the latest
    “[Player _] [_ _]” is not 2 and n is not the length of blank 1 of the latest “[GAME] Showdown:
    _” and blank 1 of the latest “[Player _] [_ _]” is over blank 4 of the latest “[GAME] Showdown:
    _ beats _. Pot _ → Player _. (Bankrolls” and blank 3 of the latest “[Player _] [_ _]” for the
    side to move is not 5
  - it is not so that n divides blank 1 of the latest “[Player _] [_]” and blank 1 of the latest
    “[GAME] ### Round _/5” is not 1 and the last of blank 1 of the latest “Your opponent's card is:
    _” is over 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most 3 and blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most blank 1 of the latest “[Player _] [_ _]” and blank 1 of the latest
    “[GAME] Player 1 -> played _” is over blank 1 of the latest “[Player _] [_ _]” and n plus blank
    1 of the latest “[GAME] Player 1 -> played _” is at most 93 and the sum of blank 1 of the
    latest run of “[GAME] Player 0 -> played _” is at most 102 and n minus the sum of blank 1 of
    the latest run of “[GAME] Player 1 -> played _” is not -37 and n plus the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is not 93
  - n divides what follows n in blank 3 of the latest run of “[Player _] [_ _]” and n is not the
    sum of blank 3 of the latest run of “[Player _] [_ _]” and blank 1 of the latest “[GAME] Player
    1 -> played _” is at most 10 and blank 1 of the latest “[GAME] Player 0 -> played _” is at most
    blank 1 of the latest “[GAME] Player 1 -> played _” and n minus blank 1 of the latest “[GAME]
    Player 1 -> played _” is not 17 and n minus blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” is at most 4 and n minus the sum of blank 3 of the latest run
    of “[Player _] [_ _]” is at most 54
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most n
    and blank 3 of the latest “[Player _] [_ _]” is over 15 and blank 1 of the latest “[GAME]
    Player 1 -> played _” is at most 38 and n plus the sum of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is at most 102 and blank 3 of the latest “[Player _] [_ _]” for the side
    to move is over 23
  - the times n has been shown in “[Player _] [_ _]” is not 0 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most blank 3 of the latest “[Player _]
    [_ _]” and n minus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 2 and
    for some move, blank 3 of the latest “[Player _] [_ _]” for n is not 94 and blank 3 of the
    latest “[Player _] [_ _]” for n is not 86 and the place of the latest “Your opponent's card is:
    _” is at most the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 3 of
    the latest run of “[Player _] [_ _]” is not 99 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 194 and blank 1 of the latest “[GAME] Player
    0 -> played _” is at most 162 and the length of blank 1 of the latest run of “[Player _] [_ _]”
    is not 6 and what follows n in blank 1 of the latest run of “[GAME] Player 1 -> played _” is
    not 25 and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 57 and
    item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 5 and item n of
    blank 3 of the latest run of “[Player _] [_ _]” is not 15 and n plus blank 1 of the latest
    “[GAME] Player 1 -> played _” is at most 203 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 198 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 170
    and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most 146 and n plus the sum of blank 1 of the latest run of “[GAME]
    Player 1 -> played _” is at most 763 and item n minus 1 of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 34 and item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 20 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “113”
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is not 94 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is at most 204 and the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 195 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for 1 minus the side to move is not 196 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is not 189 and n is
    not 0 and twice n is at most blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and blank 3 of the latest “[Player _] [_ _]” is not 2 and blank 3 of the
    latest “[Player _] [_ _]” is at most 15 and blank 1 of the latest “[GAME] Player 1 -> played _”
    is at most 43 and n minus blank 1 of the latest “[GAME] Player 0 -> played _” is not 3
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most n and it is not so that
    n divides the sum of blank 1 of the latest “[GAME] Showdown: _” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 99 and blank 3 of the
    latest “[Player _] [_ _]” is not 9 and the length of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 4 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” is at most 163 and the length of blank 1 of the latest run of
    “[GAME] Player 1 -> played _” is at most 3 and n plus blank 3 of the latest “[Player _] [_ _]”
    for the side to move is at most 96
  - n divides blank 1 of the latest “[GAME] ### Round _/5” and blank 3 of the latest “[Player _] [_
    _]” is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    and n is 2
  - it is not so that n divides blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is not 145 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 88 and the length of blank 1 of the latest run of “[Player _] [_
    _]” is not 2 and blank 3 of the latest “[Player _] [_ _]” is at most 63 and n is 21
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most n
    and n minus the last of blank 1 of the latest “[GAME] Showdown: _” is not 145 and n minus the
    sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most -70 and for some
    move, blank 3 of the latest “[Player _] [_ _]” for n is not 94 and blank 3 of the latest
    “[Player _] [_ _]” for n is not 86 and the place of the latest “Your opponent's card is: _” is
    at most the place of the latest “[GAME] Player 1 -> played _” and the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is not 99 and blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is at most 194 and blank 1 of the latest “[GAME] Player 0 ->
    played _” is at most 162 and the length of blank 1 of the latest run of “[Player _] [_ _]” is
    not 6 and what follows n in blank 1 of the latest run of “[GAME] Player 1 -> played _” is not
    25 and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 57 and item
    n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 5 and item n of blank 3
    of the latest run of “[Player _] [_ _]” is not 15 and n plus blank 1 of the latest “[GAME]
    Player 1 -> played _” is at most 203 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is not 198 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 170 and n
    minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most 146 and n plus the sum of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is at most 763 and item n minus 1 of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is not 34 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is not 20 and item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “113” and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 94 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 204 and the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    195 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    1 minus the side to move is not 196 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for 1 minus the side to move is not 189 and n is not 0 and the
    length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is 5 and blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 11 and n minus the last of blank 1 of the
    latest “[GAME] Showdown: _” is not 145 and n minus the sum of blank 1 of the latest run of
    “[GAME] Player 1 -> played _” is at most -70
  - n divides blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    and item n of blank 1 of the latest run of “[GAME] Player 0 -> played _” is 5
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/5")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_LINE_3 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
GAME = "IndianPoker-v0 (2 players)"


def allows_1(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and (
            (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 200
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 197
                and word == "fold"
            )
            or (word != "call" and on_offer_1(board))
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "6"
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "8"
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 8
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 104
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 101
                and word == "call"
                and not on_offer_1(board)
                and not on_offer_2(board)
            )
            or (
                number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 66
                and word == "call"
                and on_offer_3(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 2
                and number(latest(ROUND_LINE, board, 0)) != 3
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 8
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 150
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 5
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)) == 0
                and sum(map(number, listing(LINE_2, board, 2))) <= 99
                and word == "call"
                and not on_offer_1(board)
            )
            or (
                number(latest(PLAYER_PLAYED_LINE, board, 0)) != 25
                and word == "call"
                and on_offer_4(board)
            )
            or (
                number(latest(LINE_2, board, 2)) <= 4
                and len(listing(PLAYER_PLAYED_LINE_3, board, 0)) != 2
                and word == "call"
                and not on_offer_1(board)
            )
            or (word == "call" and on_offer_5(board))
            or (word in listing(PLAYER_PLAYED_LINE_3, board, 0) and on_offer_2(board))
        )
    )


def allows_2(board, n):
    return (
        number(lookup(LINE_2, board, 0, str(n), 2)) != 21
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 11
        and recency(PLAYER_PLAYED_LINE_2, board) <= recency(PLAYER_PLAYED_LINE_3, board)
        and n != 0
        and (
            (
                number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_6(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
            )
            or (
                divides(n, number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))))
                and number(latest(LINE_2, board, 2)) != 1
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 99
                and on_offer_7(board)
            )
            or (number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n and on_offer_8(board))
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
            )
            or (
                not divides(n, number(latest(LINE_3, board, 0)))
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) == 14
            )
        )
    )


def allows_3(board, n):
    return (
        number(lookup(LINE_2, board, 0, str(n), 2)) != 94
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 3, str(n)) <= 2
        and logged(PLAYER_FOLDED_POT_LINE, board, 2, str(n)) != 4
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 377
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 194
        and sum(map(number, listing(LINE_2, board, 0))) != 4
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 10
        and number(after(listing(LINE_2, board, 2), str(n))) != 21
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 203
        and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 322
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 188
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 20
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 204
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 196
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[1] != "4"
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "15"
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "14"
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) != 190
        and n != 0
        and (
            (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "5"
                and number(latest(LINE_2, board, 2)) != 14
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 66
                and len(listing(LINE_2, board, 0)) != 3
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 42
                and divides(n, len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= n
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 2
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 64
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(LINE_2, board, 2)) <= 25
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) <= 1
                and on_offer_9(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 104
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 52
                and n - number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 1
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 90
                and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) > 5
            )
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 99
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 100
            )
            or (
                n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(LINE_2, board, 2)) != 2
                and n != len(items(latest(SHOWDOWN_LINE, board, 0)))
                and number(latest(LINE_2, board, 0)) > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 5
            )
            or (
                not divides(n, number(latest(LINE_3, board, 0)))
                and number(latest(ROUND_LINE, board, 0)) != 1
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) > 2
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 3
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) > number(latest(LINE_2, board, 0))
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 93
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 102
                and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) != -37
                and n + sum(map(number, listing(LINE_2, board, 2))) != 93
            )
            or (
                divides(n, number(after(listing(LINE_2, board, 2), str(n))))
                and n != sum(map(number, listing(LINE_2, board, 2)))
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 10
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= number(latest(PLAYER_PLAYED_LINE, board, 0))
                and n - number(latest(PLAYER_PLAYED_LINE, board, 0)) != 17
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 4
                and n - sum(map(number, listing(LINE_2, board, 2))) <= 54
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
                and number(latest(LINE_2, board, 2)) > 15
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 38
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 102
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 23
            )
            or (
                logged(LINE_2, board, 2, str(n)) != 0
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= number(latest(LINE_2, board, 2))
                and n - sum(map(number, listing(LINE_2, board, 2))) <= 2
                and on_offer_10(board)
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= n
                and not divides(n, sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 99
                and number(latest(LINE_2, board, 2)) != 9
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 4
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 163
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 3
                and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 96
            )
            or (
                divides(n, number(latest(ROUND_LINE, board, 0)))
                and number(latest(LINE_2, board, 2)) > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n == 2
            )
            or (
                not divides(n, number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 145
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 88
                and len(listing(LINE_2, board, 0)) != 2
                and number(latest(LINE_2, board, 2)) <= 63
                and n == 21
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
                and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 145
                and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= -70
                and on_offer_11(board)
            )
            or (
                divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
                and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) == 5
            )
        )
    )


def fits_1(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and len(listing(LINE_2, board, 0)) != 7
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and word == latest(LINE_3, board, 1)
        and number(latest(LINE_2, board, 2)) == 141
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) != 13
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 21
        and number(latest(LINE_2, board, 2)) <= 23
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 1
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 34
        and word != "check"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(LINE_2, board, 2)) != 63
        and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 40
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "q"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and latest(LINE_2, board, 1) == "bet"
        and number(latest(LINE_2, board, 0)) > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > number(latest(LINE_2, board, 2))
        and recency(LINE_2, board) > recency(LINE_3, board)
        and word != "check"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, n):
    return (
        number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
        and side_of(board) == "1"
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n != 0
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_7(board, n):
    return (
        divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)))
        and divides(n, sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))))
        and 2 * n > number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and recency(PLAYER_PLAYED_LINE, board) <= recency(PLAYER_PLAYED_LINE_3, board)
        and len(listing(LINE_2, board, 0)) != 3
        and n <= 99
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, n):
    return (
        number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_9(board, n):
    return (
        number(lookup(LINE_2, board, 0, str(n), 2)) != 94
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 86
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 194
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 162
        and len(listing(LINE_2, board, 0)) != 6
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 25
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 57
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) != 5
        and number(item(listing(LINE_2, board, 2), n)) != 15
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 203
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 198
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 170
        and n - sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 146
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 763
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n - 1)) != 34
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 20
        and item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n) != "113"
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 94
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 204
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 196
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 189
        and n != 0
        and recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 43
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) <= 6
        and n != 7
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_10(board, n):
    return (
        number(lookup(LINE_2, board, 0, str(n), 2)) != 94
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 86
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 194
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 162
        and len(listing(LINE_2, board, 0)) != 6
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 25
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 57
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) != 5
        and number(item(listing(LINE_2, board, 2), n)) != 15
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 203
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 198
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 170
        and n - sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 146
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 763
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n - 1)) != 34
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 20
        and item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n) != "113"
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 94
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 204
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 196
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 189
        and n != 0
        and 2 * n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and number(latest(LINE_2, board, 2)) != 2
        and number(latest(LINE_2, board, 2)) <= 15
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 43
        and n - number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 3
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_11(board, n):
    return (
        number(lookup(LINE_2, board, 0, str(n), 2)) != 94
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 86
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 194
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 162
        and len(listing(LINE_2, board, 0)) != 6
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 25
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 57
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n)) != 5
        and number(item(listing(LINE_2, board, 2), n)) != 15
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 203
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 198
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 170
        and n - sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 146
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 763
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 0), n - 1)) != 34
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 20
        and item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n) != "113"
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 94
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 204
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 196
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 189
        and n != 0
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) == 5
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 11
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 145
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= -70
    )


@lru_cache(maxsize=64)
def on_offer_11(board):
    return any(fits_11(board, *move) for _, rule, move in all_moves() if rule is allows_3)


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
        raise unreadable("a line like “[GAME] ### Round _/5”")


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
    actions += [f"[bet {a}]" for a in range(1, 266)]
    actions += [f"[raise {a}]" for a in range(1, 251)]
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
