"""A legal-move checker for IndianPoker-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- blank 1 of the latest “[GAME] Player 1 -> played _” is at most 142
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is at most 199
- one of these holds:
  - word is “fold” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is at most 199 and blank 1 of the latest “[GAME]
    Player 0 -> played _” is not 113 and blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and word is “fold”
  - word is not “call” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is at most 199 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 200 and the place of the
    latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played
    _” and blank 1 of the latest “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” and the last of blank 1 of the latest “[GAME]
    Showdown: _” is not “0” and word is not “call”
  - blank 1 of the latest “[GAME] ### Round _/9” is at most 2 and blank 3 of the latest “[Player _]
    [_ _]” is not 64 and the place of the latest “Your opponent's card is: _” is at most the place
    of the latest “[GAME] Player 1 -> played _” and blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” is at most 94 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 101 and word is not
    “check”
  - blank 3 of the latest “[Player _] [_ _]” is not 8 and the place of the latest “Your opponent's
    card is: _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 2 and word is not “call”
  - word is “fold” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is at most 199 and the last of blank 1 of the latest
    “[GAME] Showdown: _” is not 0 and blank 2 of the latest “[Player _] [_]” for 1 minus the side
    to move is not “check” and word is “fold”
  - blank 1 of the latest “[GAME] ### Round _/9” is not 6 and the length of blank 1 of the latest
    run of “[GAME] Player 1 -> played _” is not 2 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 101 and blank 1 of the latest “[Player
    _] [_ _]” is at most blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and word is not “check” and it is not so that for some move, blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at
    most 199 and the last of blank 1 of the latest “[GAME] Showdown: _” is not 0 and blank 2 of the
    latest “[Player _] [_]” for 1 minus the side to move is not “check” and word is “fold” and it
    is not so that for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is at most 199 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 200 and the place of the latest “Your
    opponent's card is: _” is over the place of the latest “[GAME] Player 1 -> played _” and blank
    1 of the latest “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” and the last of blank 1 of the latest “[GAME] Showdown: _”
    is not “0” and word is not “call”
  - word is “call” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is at most 199 and the times word has been shown in
    “[Player _] [_]” is at most 2 and blank 1 of the latest “[GAME] Player 1 -> played _” is not 11
    and blank 1 of the latest “[GAME] Player 1 -> played _” is not 2 and blank 3 of the latest
    “[Player _] [_ _]” is not 21 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is not 131 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is over blank 3 of the latest “[Player _] [_ _]” and the place of
    the latest “[GAME] Player 1 -> played _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 8
    and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 64 and blank 3 of the
    latest “[Player _] [_ _]” for the side to move is not 15 and blank 3 of the latest “[Player _]
    [_ _]” for the side to move is not 24 and blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” for the side to move is at most 191 and word is “call”
  - word is “call” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is at most 199 and blank 2 of the latest “[Player _]
    [_ _]” is “bet” and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 11 and the
    place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
    Player 1 -> played _” and blank 3 of the latest “[Player _] [_ _]” for the side to move is over
    2 and word is “call”
  - blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 1 of the latest “[Player
    _] [_ _]” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    and the length of blank 1 of the latest run of “[Player _] [_ _]” is not 4 and the sum of blank
    1 of the latest “[GAME] Showdown: _” is over 215 and word is “call” and it is not so that for
    some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is at most 199 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” is not 200 and the place of the latest “Your opponent's card is: _”
    is over the place of the latest “[GAME] Player 1 -> played _” and blank 1 of the latest
    “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and the last of blank 1 of the latest “[GAME] Showdown: _” is not “0” and
    word is not “call”
  - blank 1 of the latest “[GAME] Player 0 -> played _” is at most 5 and blank 3 of the latest
    “[Player _] [_ _]” for the side to move is over 36 and word is “call” and it is not so that for
    some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is at most 199 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” is not 200 and the place of the latest “Your opponent's card is: _”
    is over the place of the latest “[GAME] Player 1 -> played _” and blank 1 of the latest
    “[Player _] [_ _]” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and the last of blank 1 of the latest “[GAME] Showdown: _” is not “0” and
    word is not “call”

[bet _], naming n, is legal when:
- the place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME]
  Player 1 -> played _”
- item n minus 1 of blank 3 of the latest run of “[Player _] [_ _]” is not 89
- n is not 0
- one of these holds:
  - the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over n and for some move, the place of the latest “Your opponent's card is: _” is over the
    place of the latest “[GAME] Player 1 -> played _” and item n of blank 1 of the latest run of
    “[GAME] Player 1 -> played _” is not 60 and blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” for the side to move is at most 198 and item n minus 1 of blank
    3 of the latest run of “[Player _] [_ _]” is not 98 and n is not 0 and the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n and the side
    to move is “1” and the place of the latest “[Player _] [_]” is over the place of the latest
    “[GAME] Showdown: _”
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 100
    and the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most the place of the latest “[GAME] Showdown: _” and what follows n in blank 1 of the latest
    “[GAME] Showdown: _” is not “p1” and n minus the sum of blank 1 of the latest “[GAME] Showdown:
    _” is at most 99 and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most
    200 and it is not so that for some move, the place of the latest “Your opponent's card is: _”
    is over the place of the latest “[GAME] Player 1 -> played _” and item n of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is not 60 and blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most 198 and item n
    minus 1 of blank 3 of the latest run of “[Player _] [_ _]” is not 98 and n is not 0 and it is
    not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the last of
    blank 1 of the latest “[GAME] Showdown: _” is over n and blank 2 of the latest “[Player _] [_]”
    is not “fold”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 2 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and for some move, the place
    of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 60
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
    side to move is at most 198 and item n minus 1 of blank 3 of the latest run of “[Player _] [_
    _]” is not 98 and n is not 0 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is over n and n divides blank 1 of the latest “[GAME] You are Player _ in
    a” and the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    over the place of the latest “[GAME] Showdown: _”
  - the last of blank 1 of the latest “[GAME] Showdown: _” is over n and for some move, the place
    of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 60
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
    side to move is at most 198 and item n minus 1 of blank 3 of the latest run of “[Player _] [_
    _]” is not 98 and n is not 0 and it is not so that n divides blank 1 of the latest “[GAME] You
    are Player _ in a” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and
    blank 2 of the latest “[Player _] [_]” is not “fold” and it is not so that for some move, the
    place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player
    1 -> played _” and item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not
    60 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 198 and item n minus 1 of blank 3 of the latest run of “[Player _]
    [_ _]” is not 98 and n is not 0 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is over n and n divides blank 1 of the latest “[GAME] You are
    Player _ in a” and the place of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over the place of the latest “[GAME] Showdown: _”
- some ordinary move is legal

[raise _], naming n, is legal when:
- the times n has been shown in “[Player _] [_ _]” is not 7
- the place of the latest “Your opponent's card is: _” is at most the place of the latest “[GAME]
  Player 1 -> played _”
- blank 1 of the latest “[GAME] Player 1 -> played _” is at most 107
- n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
  184
- the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 12
- n plus the length of blank 1 of the latest “[GAME] Showdown: _” is not 187
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 192
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is not 93
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is not 62
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 195
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus
  the side to move is not 10
- n plus blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 202
- n is not 0
- one of these holds:
  - blank 1 of the latest “[GAME] Player 0 -> played _” is at most 39 and n plus the sum of blank 3
    of the latest run of “[Player _] [_ _]” is at most 99 and for some move, blank 1 of the latest
    “[GAME] Player 1 -> played _” is not 99 and blank 2 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is not 101 and blank 1 of the latest “[GAME] Player 1 -> played
    _” is at most 107 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most 186 and n minus blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not 180 and what follows n in blank 1 of the latest run of “[GAME]
    Player 0 -> played _” is not 7 and what follows n in blank 1 of the latest run of “[GAME]
    Player 1 -> played _” is not 41 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for n is at most 197 and n plus blank 1 of the latest “[GAME]
    Player 1 -> played _” is at most 190 and n plus blank 3 of the latest “[Player _] [_ _]” is at
    most 250 and n plus blank 1 of the latest “[GAME] ### Round _/9” is at most 194 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    not 93 and n plus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at
    most 605 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 181 and n plus blank 3 of the latest “[Player _] [_ _]” for the
    side to move is not 183 and n minus the last of blank 1 of the latest “[GAME] Showdown: _” is
    over -191 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 23 and the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 195 and
    blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 107 and n is
    not 0 and the sum of blank 1 of the latest “[GAME] Showdown: _” is at most n and blank 3 of the
    latest “[Player _] [_ _]” is over 4 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most n and the sum of blank 1 of the
    latest run of “[GAME] Player 0 -> played _” is at most 90 and n plus the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 98
  - the length of blank 1 of the latest run of “[Player _] [_ _]” is not 1 and n plus blank 3 of
    the latest “[Player _] [_ _]” is at most 59 and the sum of blank 1 of the latest “[GAME]
    Showdown: _” is at most 232 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 2 and n plus the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 97
  - twice n is at most blank 3 of the latest “[Player _] [_ _]” and blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 2 and n
    plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99 and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is
    at most 122
  - n divides blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is at most n and blank 3 of the latest “[Player _] [_ _]” is at most 9 and n is at most
    twice blank 3 of the latest “[Player _] [_ _]” for the side to move and n plus the sum of blank
    3 of the latest run of “[Player _] [_ _]” is at most 99
  - twice n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 84 and n minus the
    sum of blank 1 of the latest “[GAME] Showdown: _” is at most 10 and for some move, blank 1 of
    the latest “[GAME] Player 1 -> played _” is not 99 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 101 and blank 1 of the latest “[GAME] Player
    1 -> played _” is at most 107 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 186 and n minus blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not 180 and what follows n in blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is not 7 and what follows n in blank 1 of the latest run
    of “[GAME] Player 1 -> played _” is not 41 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for n is at most 197 and n plus blank 1 of the latest
    “[GAME] Player 1 -> played _” is at most 190 and n plus blank 3 of the latest “[Player _] [_
    _]” is at most 250 and n plus blank 1 of the latest “[GAME] ### Round _/9” is at most 194 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 93 and n plus the sum of blank 1 of the latest run of “[GAME] Player 0 -> played
    _” is at most 605 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 181 and n plus blank 3 of the latest “[Player
    _] [_ _]” for the side to move is not 183 and n minus the last of blank 1 of the latest “[GAME]
    Showdown: _” is over -191 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not 23 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 195 and blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most
    107 and n is not 0 and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and n is at most the sum of blank 1 of the latest run of “[GAME]
    Player 0 -> played _” and the side to move is “0” and n minus blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 4 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 113
  - n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is
    at most -9 and for some move, blank 1 of the latest “[GAME] Player 1 -> played _” is not 99 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 101
    and blank 1 of the latest “[GAME] Player 1 -> played _” is at most 107 and blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 186 and n minus
    blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 180 and
    what follows n in blank 1 of the latest run of “[GAME] Player 0 -> played _” is not 7 and what
    follows n in blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 41 and blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is at most 197
    and n plus blank 1 of the latest “[GAME] Player 1 -> played _” is at most 190 and n plus blank
    3 of the latest “[Player _] [_ _]” is at most 250 and n plus blank 1 of the latest “[GAME] ###
    Round _/9” is at most 194 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is not 93 and n plus the sum of blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is at most 605 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 181 and n plus
    blank 3 of the latest “[Player _] [_ _]” for the side to move is not 183 and n minus the last
    of blank 1 of the latest “[GAME] Showdown: _” is over -191 and item n of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 23 and
    the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 195 and blank 3 of the latest “[Player _] [_ _]” for 1 minus
    the side to move is at most 107 and n is not 0 and the last of blank 1 of the latest “[GAME]
    Showdown: _” is at most n and blank 1 of the latest “[GAME] ### Round _/9” is not 3 and blank 1
    of the latest “[GAME] Player 1 -> played _” is at most 10 and blank 1 of the latest “[GAME] You
    are Player _ in a” is at most blank 1 of the latest “[Player _] [_ _]” and n plus blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is over 187
  - n divides blank 1 of the latest “[Player _] [_ _]” and blank 2 of the latest “[Player _] [_]”
    is “fold” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 39 and n
    plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at
    most 185 and n minus blank 1 of the latest “[GAME] Player 1 -> played _” is over -13
  - blank 1 of the latest “[GAME] You are Player _ in a” is over blank 1 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 1 of the latest “[GAME] Player 1
    -> played _” is at most 10 and n minus the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most -5 and it is not so that for some move,
    blank 1 of the latest “[GAME] Player 1 -> played _” is not 99 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 101 and blank 1 of the latest
    “[GAME] Player 1 -> played _” is at most 107 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 186 and n minus blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 180 and what follows n in blank 1 of
    the latest run of “[GAME] Player 0 -> played _” is not 7 and what follows n in blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is not 41 and blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is at most 197 and n plus blank 1 of the
    latest “[GAME] Player 1 -> played _” is at most 190 and n plus blank 3 of the latest “[Player
    _] [_ _]” is at most 250 and n plus blank 1 of the latest “[GAME] ### Round _/9” is at most 194
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is not 93 and n plus the sum of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is at most 605 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 181 and n plus blank 3 of the latest “[Player
    _] [_ _]” for the side to move is not 183 and n minus the last of blank 1 of the latest “[GAME]
    Showdown: _” is over -191 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not 23 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 195 and blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most
    107 and n is not 0 and blank 1 of the latest “[GAME] ### Round _/9” is at most 2 and twice n is
    at most the sum of blank 3 of the latest run of “[Player _] [_ _]” and the place of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the place of the latest
    “[GAME] Player 0 -> played _” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 116 and n plus the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 98
  - n divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and
    blank 1 of the latest “[GAME] ### Round _/9” is not 5 and the length of blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is at most 2 and blank 3 of the latest “[Player _] [_ _]”
    is at most 64 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 179 and blank 2 of the latest “[Player _] [_]” for the side to
    move is not “” and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most
    99 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is at most 37
  - blank 1 of the latest “[GAME] You are Player _ in a” is over blank 1 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and the last of blank 1 of the latest
    “[GAME] Showdown: _” is over 84 and n minus blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is at most 30
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_2 = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_3 = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/9")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\d+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_LINE_3 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
GAME = "IndianPoker-v0-medium (2 players)"


def allows_1(board, word):
    return (
        number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 142
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and (
            (word == "fold" and on_offer_1(board))
            or (word != "call" and on_offer_2(board))
            or (
                number(latest(ROUND_LINE, board, 0)) <= 2
                and number(latest(LINE_2, board, 2)) != 64
                and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 94
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 101
                and word != "check"
            )
            or (
                number(latest(LINE_2, board, 2)) != 8
                and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
                and word != "call"
            )
            or (word == "fold" and on_offer_3(board))
            or (
                number(latest(ROUND_LINE, board, 0)) != 6
                and len(listing(PLAYER_PLAYED_LINE_3, board, 0)) != 2
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 101
                and number(latest(LINE_2, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
                and word != "check"
                and not on_offer_3(board)
                and not on_offer_2(board)
            )
            or (word == "call" and on_offer_4(board))
            or (word == "call" and on_offer_5(board))
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and len(listing(LINE_2, board, 0)) != 4
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > 215
                and word == "call"
                and not on_offer_2(board)
            )
            or (
                number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 5
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 36
                and word == "call"
                and not on_offer_2(board)
            )
        )
    )


def allows_2(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(item(listing(LINE_2, board, 2), n - 1)) != 89
        and n != 0
        and (
            (
                number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_7(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 100
                and recency(PLAYER_FOLDED_POT_LINE, board) <= recency(SHOWDOWN_LINE, board)
                and after(items(latest(SHOWDOWN_LINE, board, 0)), str(n)) != "p1"
                and n - sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 99
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 200
                and not on_offer_8(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1))
                and on_offer_9(board)
            )
            or (
                number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and on_offer_8(board)
                and not on_offer_9(board)
            )
        )
        and on_offer_6(board)
    )


def allows_3(board, n):
    return (
        logged(LINE_2, board, 0, str(n)) != 7
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 107
        and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 184
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 12
        and n + len(items(latest(SHOWDOWN_LINE, board, 0))) != 187
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 192
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 93
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 62
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 10
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 202
        and n != 0
        and (
            (
                number(latest(PLAYER_PLAYED_LINE_2, board, 0)) <= 39
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and on_offer_10(board)
            )
            or (
                len(listing(LINE_2, board, 0)) != 1
                and n + number(latest(LINE_2, board, 2)) <= 59
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 232
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 97
            )
            or (
                2 * n <= number(latest(LINE_2, board, 2))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) == 0
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 122
            )
            or (
                divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= n
                and number(latest(LINE_2, board, 2)) <= 9
                and n <= 2 * number(lookup(LINE_2, board, 0, side_of(board), 2))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
            )
            or (
                2 * n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 84
                and n - sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 10
                and on_offer_11(board)
            )
            or (n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= -9 and on_offer_12(board))
            or (
                divides(n, number(latest(LINE_2, board, 0)))
                and latest(LINE_3, board, 1) == "fold"
                and sum(map(number, listing(LINE_2, board, 2))) <= 39
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 185
                and n - number(latest(PLAYER_PLAYED_LINE, board, 0)) > -13
            )
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
                and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 10
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= -5
                and not on_offer_13(board)
            )
            or (
                divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and number(latest(ROUND_LINE, board, 0)) != 5
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 2
                and number(latest(LINE_2, board, 2)) <= 64
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 179
                and lookup(LINE_3, board, 0, side_of(board), 1) != ""
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 37
            )
            or (
                number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 84
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 30
            )
        )
    )


def fits_1(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(latest(PLAYER_PLAYED_LINE_2, board, 0)) != 113
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 200
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(latest(LINE_2, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and last_item(items(latest(SHOWDOWN_LINE, board, 0))) != "0"
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 0
        and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) != "check"
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and logged(LINE_3, board, 1, word) <= 2
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) != 11
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) != 2
        and number(latest(LINE_2, board, 2)) != 21
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 131
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > number(latest(LINE_2, board, 2))
        and recency(PLAYER_PLAYED_LINE, board) > recency(PLAYER_PLAYED_LINE_3, board)
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 8
        and sum(map(number, listing(LINE_2, board, 2))) <= 64
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 15
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 24
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 191
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
        and latest(LINE_2, board, 1) == "bet"
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 11
        and recency(YOUR_OPPONENT_CARD_LINE, board) <= recency(PLAYER_PLAYED_LINE, board)
        and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 2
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
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 60
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 198
        and number(item(listing(LINE_2, board, 2), n - 1)) != 98
        and n != 0
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
        and side_of(board) == "1"
        and recency(LINE_3, board) > recency(SHOWDOWN_LINE, board)
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 60
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 198
        and number(item(listing(LINE_2, board, 2), n - 1)) != 98
        and n != 0
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
        and latest(LINE_3, board, 1) != "fold"
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_9(board, n):
    return (
        recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(item(listing(PLAYER_PLAYED_LINE, board, 0), n)) != 60
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 198
        and number(item(listing(LINE_2, board, 2), n - 1)) != 98
        and n != 0
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(SHOWDOWN_LINE, board)
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_10(board, n):
    return (
        number(latest(PLAYER_PLAYED_LINE, board, 0)) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 101
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 107
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 186
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 180
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) != 7
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 41
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) <= 197
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 190
        and n + number(latest(LINE_2, board, 2)) <= 250
        and n + number(latest(ROUND_LINE, board, 0)) <= 194
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 93
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 605
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 181
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) != 183
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -191
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 23
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 107
        and n != 0
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= n
        and number(latest(LINE_2, board, 2)) > 4
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= n
        and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 90
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_11(board, n):
    return (
        number(latest(PLAYER_PLAYED_LINE, board, 0)) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 101
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 107
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 186
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 180
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) != 7
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 41
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) <= 197
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 190
        and n + number(latest(LINE_2, board, 2)) <= 250
        and n + number(latest(ROUND_LINE, board, 0)) <= 194
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 93
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 605
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 181
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) != 183
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -191
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 23
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 107
        and n != 0
        and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and n <= sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0)))
        and side_of(board) == "0"
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 4
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 113
    )


@lru_cache(maxsize=64)
def on_offer_11(board):
    return any(fits_11(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_12(board, n):
    return (
        number(latest(PLAYER_PLAYED_LINE, board, 0)) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 101
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 107
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 186
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 180
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) != 7
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 41
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) <= 197
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 190
        and n + number(latest(LINE_2, board, 2)) <= 250
        and n + number(latest(ROUND_LINE, board, 0)) <= 194
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 93
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 605
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 181
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) != 183
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -191
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 23
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 107
        and n != 0
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= n
        and number(latest(ROUND_LINE, board, 0)) != 3
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 10
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 187
    )


@lru_cache(maxsize=64)
def on_offer_12(board):
    return any(fits_12(board, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_13(board, n):
    return (
        number(latest(PLAYER_PLAYED_LINE, board, 0)) != 99
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 101
        and number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 107
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 186
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 180
        and number(after(listing(PLAYER_PLAYED_LINE_2, board, 0), str(n))) != 7
        and number(after(listing(PLAYER_PLAYED_LINE, board, 0), str(n))) != 41
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) <= 197
        and n + number(latest(PLAYER_PLAYED_LINE, board, 0)) <= 190
        and n + number(latest(LINE_2, board, 2)) <= 250
        and n + number(latest(ROUND_LINE, board, 0)) <= 194
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 93
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 0))) <= 605
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 181
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) != 183
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -191
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 23
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 195
        and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 107
        and n != 0
        and number(latest(ROUND_LINE, board, 0)) <= 2
        and 2 * n <= sum(map(number, listing(LINE_2, board, 2)))
        and recency(PLAYER_FOLDED_POT_LINE, board) <= recency(PLAYER_PLAYED_LINE_2, board)
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 116
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
    )


@lru_cache(maxsize=64)
def on_offer_13(board):
    return any(fits_13(board, *move) for _, rule, move in all_moves() if rule is allows_3)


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
    if not ROUND_LINE.search(board):
        raise unreadable("a line like “[GAME] ### Round _/9”")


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
    actions += [f"[bet {a}]" for a in range(1, 292)]
    actions += [f"[raise {a}]" for a in range(1, 281)]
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
