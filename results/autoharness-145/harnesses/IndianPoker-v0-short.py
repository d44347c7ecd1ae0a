"""A legal-move checker for IndianPoker-v0-short (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 199
- one of these holds:
  - word is “fold” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 196 and word is “fold”
  - word is not “call” and for some move, blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not “5” and the place of the latest “Your opponent's card is: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and the last of blank 1 of the
    latest “[GAME] Showdown: _” is not “0” and word is not “call”
  - blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and word is “fold”
  - the times word has been shown in “[Player _] [_]” is 0 and blank 2 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is 0 and word is “call” and
    it is not so that for some move, blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not “5” and the place of the latest “Your opponent's card is: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and the last of blank 1 of the
    latest “[GAME] Showdown: _” is not “0” and word is not “call”
  - blank 3 of the latest “[Player _] [_ _]” is not 30 and word is not “check” and for some move,
    blank 1 of the latest “[Player _] [_]” is 0 and the place of the latest “[Player _] [_ _]” is
    over the place of the latest “[GAME] Player 1 -> played _” and blank 4 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most blank 1 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 3 of the latest “[Player _] [_
    _]” for the side to move is not 1 and blank 3 of the latest “[Player _] [_ _]” for the side to
    move is at most 10 and word is not “check”
  - blank 1 of the latest “Your opponent's card is: _” is not “7” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 190 and blank 3 of the latest
    “[Player _] [_ _]” is at most 26 and the place of the latest “[Player _] [_ _]” is over the
    place of the latest “[GAME] Player 1 -> played _” and the length of blank 1 of the latest run
    of “[GAME] Player 0 -> played _” is at most 4 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 55 and word is
    “call”
  - blank 1 of the latest “[GAME] Player 1 -> played _” is not “check” and blank 1 of the latest
    “[GAME] Player 1 -> played _” is at most 46 and blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is at most 136 and the sum of blank 1 of the latest run of
    “[GAME] Player 0 -> played _” is at most 90 and blank 3 of the latest “[Player _] [_ _]” for 1
    minus the side to move is not 23 and word is “call” and it is not so that for some move, blank
    1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and the
    place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player
    1 -> played _” and the last of blank 1 of the latest “[GAME] Showdown: _” is not “0” and word
    is not “call”
  - word is “call” and for some move, blank 3 of the latest “[Player _] [_ _]” is at most 6 and the
    place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
    Player 1 -> played _” and word is “call”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 192
    and word is “call” and for some move, the times word has been shown in “[GAME] Player 1 ->
    played _” is not 2 and the sum of blank 1 of the latest run of “[Player _] [_ _]” is 2 and the
    place of the latest “[Player _] [_ _]” is over the place of the latest “[Player _] [_]” and
    word is “call”
  - blank 1 of the latest “[GAME] ### Round _/3” is 2 and word is “call” and for some move, the
    place of the latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME]
    Player 1 -> played _” and blank 3 of the latest “[Player _] [_ _]” is at most 96 and the sum of
    blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 20 and word is “call”
  - word is not among blank 1 of the latest run of “[GAME] Player 1 -> played _” and word is
    “check” and it is not so that for some move, blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is at most 196 and word is “fold”
  - blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over
    blank 1 of the latest “[GAME] Player 0 -> played _” and blank 1 of the latest “[GAME] Player 1
    -> played _” is at most 72 and word is “call” and it is not so that for some move, blank 1 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and the place
    of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the last of blank 1 of the latest “[GAME] Showdown: _” is not “0” and word is not
    “call”

[bet _], naming n, is legal when:
- the place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME]
  Player 1 -> played _”
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  128
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 1
- n is not 0
- one of these holds:
  - blank 1 of the latest “[GAME] ### Round _/3” is at most 2 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 24 and n plus the length of blank
    1 of the latest “[GAME] Showdown: _” is at most 99 and it is not so that for some move, the
    place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player
    1 -> played _” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 103 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 104 and n minus the last of blank 1 of the latest “Your opponent's
    card is: _” is not 104 and n plus the sum of blank 1 of the latest run of “[Player _] [_ _]” is
    not 104 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is not 1 and n is not 0 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” is over n and n divides blank 1 of the latest “[GAME] You
    are Player _ in a”
  - the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over n and for some move, the place of the latest “Your opponent's card is: _” is over the
    place of the latest “[GAME] Player 1 -> played _” and n minus blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 103 and n minus blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 104 and n minus the last of
    blank 1 of the latest “Your opponent's card is: _” is not 104 and n plus the sum of blank 1 of
    the latest run of “[Player _] [_ _]” is not 104 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 1 and n is not 0 and it
    is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n
    and blank 1 of the latest “[GAME] Player 1 -> played _” is not “call”
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and n plus the sum of blank 1 of
    the latest run of “[GAME] Player 1 -> played _” is not 128 and n plus the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 98
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and n divides blank 1 of the latest “[GAME] You are Player _ in a”
  - n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 1 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10” and n minus blank 1 of
    the latest “[Player _] [_ _]” is not 122 and the sum of blank 1 of the latest “[GAME] Showdown:
    _” is over 211 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most 100 and the last of blank 1 of the latest “[GAME] Showdown: _” is at
    most 99
  - the last of blank 1 of the latest “[GAME] Showdown: _” is over n and for some move, the place
    of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 103 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 104 and n minus the last of blank 1 of the latest “Your opponent's
    card is: _” is not 104 and n plus the sum of blank 1 of the latest run of “[Player _] [_ _]” is
    not 104 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is not 1 and n is not 0 and it is not so that n divides blank 1 of the
    latest “[GAME] You are Player _ in a” and the last of blank 1 of the latest “[GAME] Showdown:
    _” is over n and blank 1 of the latest “[GAME] Player 1 -> played _” is not “fold”

[raise _], naming n, is legal when:
- n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 194
- blank 3 of the latest “[Player _] [_ _]” for n is not 52
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
  157
- the last of blank 1 of the latest “[GAME] Showdown: _” is not 10
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not “138”
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  at most 181
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 180
- the sum of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 430
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  at most 169
- what follows n in blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 63
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is at most 165
- n minus the sum of blank 1 of the latest “[GAME] Showdown: _” is over -392
- n minus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is over -235
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not 62
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 196
- n plus blank 3 of the latest “[Player _] [_ _]” for the side to move is at most 240
- item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is at most 183
- n plus blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 160
- n is not 0
- one of these holds:
  - blank 1 of the latest “[GAME] Player 1 -> played _” is not 46 and the place of the latest
    “[GAME] Showdown: _” is at most the place of the latest “[GAME] Player 1 -> played _” and the
    sum of blank 3 of the latest run of “[Player _] [_ _]” is over 34 and n divides the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99
  - n divides the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” and the sum
    of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 54 and n plus the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is at most 99
  - blank 3 of the latest “[Player _] [_ _]” is not 4 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not 94 and blank 1 of the latest “[GAME] Player 1 ->
    played _” is at most 46 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” is at most 136 and n plus the sum of blank 1 of the latest run of “[GAME] Player
    0 -> played _” is not 131 and blank 2 of the latest “[Player _] [_ _]” for 1 minus the side to
    move is “bet” and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 26 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is at
    most 26
  - blank 1 of the latest “[GAME] Player 0 -> played _” is at most blank 1 of the latest “[GAME]
    You are Player _ in a” and the length of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is at most 2 and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is
    at most 98
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “q” and
    the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 3 and the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is over 22 and the sum of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is at most 135 and n plus the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 98 and n minus blank 3 of the latest “[Player _] [_
    _]” for 1 minus the side to move is at most 12 and n is not 3 and for some move, n is not blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and blank 2 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “8” and blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 196 and blank 3 of the
    latest “[Player _] [_ _]” for n is not 52 and the sum of blank 3 of the latest run of “[Player
    _] [_ _]” is not 99 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 81 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is not “138” and item n of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 95 and n plus the length of blank 1 of the
    latest run of “[GAME] Player 0 -> played _” is not 132 and blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 30 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    107 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most 169 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most
    326 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 165 and n minus the sum of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is over -235 and item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 62 and n plus blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 196 and n
    plus blank 3 of the latest “[Player _] [_ _]” for the side to move is at most 240 and n plus
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 160 and n is
    not 0 and n divides the length of blank 1 of the latest run of “[GAME] Player 1 -> played _”
    and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 192
    and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 58 and n plus the sum of
    blank 3 of the latest run of “[Player _] [_ _]” is at most 99
  - n is at most blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    and twice n is over blank 3 of the latest “[Player _] [_ _]” and blank 1 of the latest “[GAME]
    You are Player _ in a” is at most blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” and blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most blank 1 of the latest “[GAME] You are Player _ in a”
  - blank 1 of the latest “[GAME] ### Round _/3” is 2 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 85 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 16 and n plus blank 1
    of the latest “[GAME] Player 1 -> played _” is at most 80 and the sum of blank 3 of the latest
    run of “[Player _] [_ _]” is at most 83 and n plus the sum of blank 1 of the latest run of
    “[GAME] Player 0 -> played _” is at most 95
  - n divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and
    n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 134 and n minus the sum
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 5 and for some move, n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not “8” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 196 and blank 3 of the latest “[Player _] [_ _]” for n is not 52
    and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and item n of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 81 and item n
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
    “138” and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not 95 and n plus the length of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is not 132 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is not 30 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 107 and item n of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 169 and
    the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 326 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 165 and n minus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is
    over -235 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 62 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 196 and n plus blank 3 of the
    latest “[Player _] [_ _]” for the side to move is at most 240 and n plus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 160 and n is not 0 and n is at most
    the sum of blank 1 of the latest “[GAME] Showdown: _” and blank 1 of the latest “[GAME] You are
    Player _ in a” is at most blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and the length of blank 1 of the latest run of “[Player _] [_ _]” is not 6 and n
    plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over
    26 and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 136
  - n divides blank 1 of the latest “[Player _] [_]” and it is not so that n divides the length of
    blank 1 of the latest run of “[GAME] Player 1 -> played _” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 101 and blank 1 of the latest
    “[GAME] Player 0 -> played _” is not 1 and blank 2 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is not “3” and blank 3 of the latest “[Player _] [_ _]” is not 14
    and blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 4 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n minus blank 3 of the latest
    “[Player _] [_ _]” is not 11 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” is over 5 and n plus the sum of blank 3 of the latest run of “[Player
    _] [_ _]” is at most 101
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 195
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over
    133 and blank 3 of the latest “[Player _] [_ _]” is at most 14 and n plus blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 139
  - n divides blank 1 of the latest “[Player _] [_ _]” and the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over 102
  - n divides blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move and n plus the length of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is at most 7 and for some move, n is not blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” and blank 2 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is not “8” and blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is not 196 and blank 3 of the latest “[Player _] [_ _]” for n
    is not 52 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and item n
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 81
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is not “138” and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 95 and n plus the length of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 132 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is not 30 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 107 and item n
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most 169 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 326 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 165 and n minus the sum of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is over -235 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is not 62 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 196 and n plus
    blank 3 of the latest “[Player _] [_ _]” for the side to move is at most 240 and n plus blank 3
    of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 160 and n is not 0 and
    n is at most blank 3 of the latest “[Player _] [_ _]” and blank 1 of the latest “[Player _]
    [_]” is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 5
  - twice n is at most blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and for some move, n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not “8” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 196 and blank 3 of the latest “[Player _] [_ _]” for n is not 52
    and the sum of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and item n of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 81 and item n
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
    “138” and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not 95 and n plus the length of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is not 132 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is not 30 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 107 and item n of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 169 and
    the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 326 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 165 and n minus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is
    over -235 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 62 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 196 and n plus blank 3 of the
    latest “[Player _] [_ _]” for the side to move is at most 240 and n plus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 160 and n is not 0 and twice n is
    over the sum of blank 3 of the latest run of “[Player _] [_ _]” and the length of blank 1 of
    the latest run of “[GAME] Player 1 -> played _” is not 3 and n minus blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is
    -61
  - n divides item n of blank 3 of the latest run of “[Player _] [_ _]” and the place of the latest
    “[GAME] Player 0 -> played _” is at most the place of the latest “[GAME] Player 1 -> played _”
    and the sum of blank 3 of the latest run of “[Player _] [_ _]” is over 98 and n plus blank 1 of
    the latest “[GAME] Player 1 -> played _” is at most 96
  - blank 1 of the latest “[GAME] Player 1 -> played _” is at most 2 and the sum of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is not 2 and n plus blank 1 of the latest “[GAME]
    Player 1 -> played _” is at most 80 and the sum of blank 1 of the latest run of “[GAME] Player
    1 -> played _” is at most 28
  - blank 1 of the latest “[GAME] Player 0 -> played _” is over 5 and blank 1 of the latest “[GAME]
    Player 1 -> played _” is over 20 and blank 1 of the latest “[GAME] Player 1 -> played _” is at
    most 44 and n plus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at
    most 114 and n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for 1 minus the side to move is at most 7 and n is over 2 and it is not so
    that for some move, n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not “8” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 196 and blank 3 of the latest “[Player _] [_ _]” for n is not 52 and the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is not 99 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 81 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “138”
    and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is not 95 and n plus the length of blank 1 of the latest run of “[GAME] Player 0 -> played
    _” is not 132 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is not 30 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is not 107 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 169 and the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is at most 326 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    165 and n minus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is over
    -235 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 62 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 196 and n plus blank 3 of the
    latest “[Player _] [_ _]” for the side to move is at most 240 and n plus blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is at most 160 and n is not 0 and twice n is
    over the sum of blank 3 of the latest run of “[Player _] [_ _]” and the length of blank 1 of
    the latest run of “[GAME] Player 1 -> played _” is not 3 and n minus blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is
    -61
- no ordinary move is legal
It is also legal when blank 1 of the latest “Your opponent's card is: _” is not “a” and blank 3 of
the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 194 and blank 1 of the
latest “[GAME] You are Player _ in a” is at most blank 4 of the latest “[GAME] Showdown: _ beats _.
Pot _ → Player _. (Bankrolls” and n plus the length of blank 1 of the latest run of “[GAME] Player
0 -> played _” is 132 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 22
and the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is over 30 and the last
of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
181 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
side to move is at most 165 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” for the side to move is at most 196 and n plus blank 3 of the latest
“[Player _] [_ _]” for the side to move is at most 240 and n plus blank 3 of the latest “[Player _]
[_ _]” for 1 minus the side to move is at most 160.
It is also legal when item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for 1 minus the side to move is 81.
It is also legal when n is blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0:_,” and the last of blank 1 of the latest “[GAME] Showdown: _” is 53.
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/3")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_LINE_3 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
GAME = "IndianPoker-v0-short (2 players)"


def allows_1(board, word):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 199
        and (
            (word == "fold" and on_offer_1(board))
            or (word != "call" and on_offer_2(board))
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
                and word == "fold"
            )
            or (
                logged(LINE_3, board, 1, word) == 0
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) == 0
                and word == "call"
                and not on_offer_2(board)
            )
            or (number(latest(LINE_2, board, 2)) != 30 and word != "check" and on_offer_3(board))
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "7"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 190
                and number(latest(LINE_2, board, 2)) <= 26
                and recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_3, board)
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 4
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 55
                and word == "call"
            )
            or (
                latest(PLAYER_PLAYED_LINE_3, board, 0) != "check"
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 46
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 136
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 90
                and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != 23
                and word == "call"
                and not on_offer_2(board)
            )
            or (word == "call" and on_offer_4(board))
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 192
                and word == "call"
                and on_offer_5(board)
            )
            or (number(latest(ROUND_LINE, board, 0)) == 2 and word == "call" and on_offer_6(board))
            or (
                word not in listing(PLAYER_PLAYED_LINE_3, board, 0)
                and word == "check"
                and not on_offer_1(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) > number(latest(PLAYER_PLAYED_LINE_2, board, 0))
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 72
                and word == "call"
                and not on_offer_2(board)
            )
        )
    )


def allows_2(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 128
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 1
        and n != 0
        and (
            (
                number(latest(ROUND_LINE, board, 0)) <= 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 24
                and n + len(items(latest(SHOWDOWN_LINE, board, 0))) <= 99
                and not on_offer_7(board)
            )
            or (
                number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_8(board)
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) != 128
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
            )
            or (
                divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "10"
                and n - number(latest(LINE_2, board, 0)) != 122
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > 211
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 100
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 99
            )
            or (number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n and on_offer_9(board))
        )
    )


def allows_3(board, n):
    if (
        latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "a"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 194
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
        and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) == 132
        and sum(map(number, listing(LINE_2, board, 2))) <= 22
        and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > 30
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 181
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
    ):
        return True
    if number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n)) == 81:
        return True
    if (
        n == number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) == 53
    ):
        return True
    return (
        n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 194
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 52
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 157
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n) != "138"
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 181
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 180
        and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 430
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 169
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) <= 63
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n - sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > -392
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -235
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 62
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 183
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
        and n != 0
        and (
            (
                number(latest(PLAYER_PLAYED_LINE, board, 0)) != 46
                and recency(SHOWDOWN_LINE, board) <= recency(PLAYER_PLAYED_LINE_3, board)
                and sum(map(number, listing(LINE_2, board, 2))) > 34
                and divides(n, number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                divides(n, len(listing(PLAYER_PLAYED_LINE_3, board, 0)))
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 54
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(LINE_2, board, 2)) != 4
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 94
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 46
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 136
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) != 131
                and lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1) == "bet"
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 26
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) <= 26
            )
            or (
                number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 2
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "q"
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
                and sum(map(number, listing(LINE_2, board, 2))) > 22
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 135
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
                and n - number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 12
                and n != 3
                and on_offer_11(board)
            )
            or (
                n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and 2 * n > number(latest(LINE_2, board, 2))
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
            )
            or (
                number(latest(ROUND_LINE, board, 0)) == 2
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 85
                and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 16
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 80
                and sum(map(number, listing(LINE_2, board, 2))) <= 83
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 95
            )
            or (
                divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 134
                and n - sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 5
                and on_offer_12(board)
            )
            or (
                divides(n, number(latest(LINE_3, board, 0)))
                and not divides(n, len(listing(PLAYER_PLAYED_LINE_3, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 101
                and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 1
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "3"
                and number(latest(LINE_2, board, 2)) != 14
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
                and n - number(latest(LINE_2, board, 2)) != 11
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) > 5
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 101
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 195
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 133
                and number(latest(LINE_2, board, 2)) <= 14
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 139
            )
            or (
                divides(n, number(latest(LINE_2, board, 0)))
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > 102
            )
            or (
                divides(n, number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)))
                and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 7
                and on_offer_13(board)
            )
            or (2 * n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) and on_offer_14(board))
            or (
                divides(n, number(item(listing(LINE_2, board, 2), n)))
                and recency(PLAYER_PLAYED_LINE_2, board) <= recency(PLAYER_PLAYED_LINE_3, board)
                and sum(map(number, listing(LINE_2, board, 2))) > 98
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 96
            )
            or (
                number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 2
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) != 2
                and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 80
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 28
            )
            or (
                number(latest(PLAYER_PLAYED_LINE_2, board, 0)) > 5
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) > 20
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 44
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 114
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) <= 7
                and n > 2
                and not on_offer_14(board)
            )
        )
        and not on_offer_10(board)
    )


def fits_1(board, word):
    return number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 196 and word == "fold"


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "5"
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and last_item(items(latest(SHOWDOWN_LINE, board, 0))) != "0"
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        number(latest(LINE_3, board, 0)) == 0
        and recency(LINE_2, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 1
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 10
        and word != "check"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        number(latest(LINE_2, board, 2)) <= 6
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word):
    return (
        logged(PLAYER_PLAYED_LINE_3, board, 0, word) != 2
        and sum(map(number, listing(LINE_2, board, 0))) == 2
        and recency(LINE_2, board) > recency(LINE_3, board)
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word):
    return (
        recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and number(latest(LINE_2, board, 2)) <= 96
        and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 0))) <= 20
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 103
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 104
        and n - number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 104
        and n + sum(map(number, listing(LINE_2, board, 0))) != 104
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 1
        and n != 0
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 103
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 104
        and n - number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 104
        and n + sum(map(number, listing(LINE_2, board, 0))) != 104
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 1
        and n != 0
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
        and latest(PLAYER_PLAYED_LINE_3, board, 0) != "call"
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_9(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 103
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 104
        and n - number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) != 104
        and n + sum(map(number, listing(LINE_2, board, 0))) != 104
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 1
        and n != 0
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
        and latest(PLAYER_PLAYED_LINE_3, board, 0) != "fold"
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(allows_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_11(board, n):
    return (
        n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "8"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 52
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 81
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n) != "138"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 95
        and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 132
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 30
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 107
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 169
        and sum(map(number, listing(LINE_2, board, 2))) <= 326
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -235
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 62
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
        and n != 0
        and divides(n, len(listing(PLAYER_PLAYED_LINE_3, board, 0)))
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 192
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 58
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_11(board):
    return any(fits_11(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_12(board, n):
    return (
        n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "8"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 52
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 81
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n) != "138"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 95
        and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 132
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 30
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 107
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 169
        and sum(map(number, listing(LINE_2, board, 2))) <= 326
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -235
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 62
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
        and n != 0
        and n <= sum(map(number, items(latest(SHOWDOWN_LINE, board, 0))))
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
        and len(listing(LINE_2, board, 0)) != 6
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 26
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 136
    )


@lru_cache(maxsize=64)
def on_offer_12(board):
    return any(fits_12(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_13(board, n):
    return (
        n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "8"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 52
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 81
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n) != "138"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 95
        and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 132
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 30
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 107
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 169
        and sum(map(number, listing(LINE_2, board, 2))) <= 326
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -235
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 62
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
        and n != 0
        and n <= number(latest(LINE_2, board, 2))
        and number(latest(LINE_3, board, 0)) > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 5
    )


@lru_cache(maxsize=64)
def on_offer_13(board):
    return any(fits_13(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_14(board, n):
    return (
        n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "8"
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 52
        and sum(map(number, listing(LINE_2, board, 2))) != 99
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 81
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n) != "138"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 95
        and n + len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 132
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 30
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 107
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) <= 169
        and sum(map(number, listing(LINE_2, board, 2))) <= 326
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) > -235
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) != 62
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 196
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) <= 240
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 160
        and n != 0
        and 2 * n > sum(map(number, listing(LINE_2, board, 2)))
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
        and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) == -61
    )


@lru_cache(maxsize=64)
def on_offer_14(board):
    return any(fits_14(board, *move) for _, rule, move in all_moves() if rule is allows_3)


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
        raise unreadable("a line like “[GAME] ### Round _/3”")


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
    actions += [f"[bet {a}]" for a in range(1, 212)]
    actions += [f"[raise {a}]" for a in range(1, 212)]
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


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
