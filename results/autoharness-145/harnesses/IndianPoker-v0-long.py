"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23
- the length of blank 2 of the latest run of “[GAME] Player _ -> _” is not 16
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 200
- n is not 0
- the times n has been shown in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  3
- the times n has been shown in “[GAME] Player _ -> _” is not 12
- blank 3 of the latest “[Player _] [_ _]” for n is not 10
- blank 3 of the latest “[Player _] [_ _]” for n is not 8
- blank 3 of the latest “[Player _] [_ _]” for n is not 28
- the times n has been shown in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
  4
- blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not “4”
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 44
- item n of blank 2 of the latest “[GAME] Player _ -> _” is not 50
- item n of blank 2 of the latest “[GAME] Player _ -> _” is not 12
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” is not “7”
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 173
- n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 138
- item n minus 1 of blank 1 of the latest “Your opponent's card is: _” is not 3
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 196
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 1
- item n of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 7
- one of these holds:
  - word is “bet” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over n and for some move, what follows word in blank 2 of the latest “[GAME] Player _
    -> _” is not 23 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 247
    and n is not 0 and blank 3 of the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the
    latest “[Player _] [_ _]” for n is not 76 and the times n has been shown in “Your opponent's
    card is: _” is not 3 and blank 3 of the latest “[Player _] [_ _]” for n is not 28 and blank 2
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
    27 and item n of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192
    and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus
    the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is not 196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ ->
    _” is not 41 and the side to move is “0” and the place of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is over the place of the latest “[GAME] Player 1 -> played
    _” and word is “bet” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is over n
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 80
    and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most
    8 and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 1 of
    the latest run of “[GAME] Player _ -> _” is not 0 and the length of blank 1 of the latest run
    of “[GAME] Player 1 -> played _” is at most 7 and the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 105 and
    word is “raise” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 98 and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 134
  - blank 3 of the latest “[Player _] [_ _]” is not 0 and word is “bet” and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 105 and n plus blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 199 and
    for some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and
    the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and
    blank 3 of the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _]
    [_ _]” for n is not 76 and the times n has been shown in “Your opponent's card is: _” is not 3
    and blank 3 of the latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of
    blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus the sum of
    blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is not 196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 41
    and the side to move is “1” and the length of blank 2 of the latest “[GAME] Player _ -> _” is 1
    and the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not “call”
    and word is “bet” and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 199 and n plus the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 105 and it is not so that for some move,
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and the sum of
    blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and blank 3 of
    the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _] [_ _]” for
    n is not 76 and the times n has been shown in “Your opponent's card is: _” is not 3 and blank 3
    of the latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of blank 3 of
    the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n plus the last
    of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus the sum of blank 2
    of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 41 and the
    last of blank 2 of the latest “[GAME] Player _ -> _” is “call” and word is “bet” and it is not
    so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and n is at most the
    last of blank 1 of the latest “[GAME] Showdown: _”
  - the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1
    -> played _” and the times word has been shown in “[Player _] [_ _]” is at most 3 and the place
    of the latest “[GAME] Showdown: _” is at most the place of the latest “[GAME] Player 1 ->
    played _” and word is “raise” and n is not among blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” and n is at most the sum of blank 2 of the latest run of
    “[GAME] Player 1 -> played _” and n divides blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” for the side to move and n is over blank 3 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n minus
    blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 3 and n
    plus blank 3 of the latest “[Player _] [_ _]” is not 14 and n plus the sum of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 101 and n minus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 13 and n plus
    the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 203
  - blank 3 of the latest “[Player _] [_ _]” is not 4 and word is “bet” and n plus blank 3 of the
    latest “[GAME] Player _ -> [_ _]” is at most 99 and for some move, what follows word in blank 2
    of the latest “[GAME] Player _ -> _” is not 23 and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 247 and n is not 0 and blank 3 of the latest “[Player _] [_ _]”
    for n is not 10 and blank 3 of the latest “[Player _] [_ _]” for n is not 76 and the times n
    has been shown in “Your opponent's card is: _” is not 3 and blank 3 of the latest “[Player _]
    [_ _]” for n is not 28 and blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” for n is not “4” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for n is not 27 and item n of blank 3 of the latest run of “[GAME] Player
    _ -> [_ _]” is not 66 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is over -192 and n plus the last of blank 2 of the latest “[GAME] Player _
    -> _” is at most 171 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 ->
    played _” is at most 123 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not 196 and item n minus 1 of blank 2 of
    the latest run of “[GAME] Player _ -> _” is not 41 and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is 0 and word is “bet” and n plus the sum of blank 2 of the latest run
    of “[GAME] Player 1 -> played _” is at most 99 and it is not so that for some move, what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and the sum of blank 3
    of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and blank 3 of the latest
    “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _] [_ _]” for n is not 76
    and the times n has been shown in “Your opponent's card is: _” is not 3 and blank 3 of the
    latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of blank 3 of the latest
    run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n plus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 171 and n minus the sum of blank 2 of the latest run
    of “[GAME] Player 1 -> played _” is at most 123 and item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 196 and item n
    minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 41 and the side to move
    is “0” and the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is over the place of the latest “[GAME] Player 1 -> played _” and word is “bet” and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
  - blank 1 of the latest “[GAME] ### Round _/15” is not 10 and the place of the latest “[GAME]
    Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and the sum of
    blank 3 of the latest run of “[Player _] [_ _]” is at most 36 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is over 10 and word is “raise” and twice n
    is at most the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” and n plus
    blank 3 of the latest “[Player _] [_ _]” is at most 165
  - blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 1 and the times word
    has been shown in “[Player _] [_ _]” is at most 1 and blank 1 of the latest “Your opponent's
    card is: _” is not “10” and the sum of blank 2 of the latest run of “[GAME] Player 1 -> played
    _” is at most 245 and it is not so that n divides the last of blank 2 of the latest “[GAME]
    Player _ -> _” and it is not so that n divides the sum of blank 3 of the latest run of “[Player
    _] [_ _]” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most
    99
  - blank 3 of the latest “[Player _] [_ _]” is at most 10 and what follows word in blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 1 and the place of the latest “[GAME] Player _
    -> _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 1 of the latest
    “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” and word is “raise” and it is not so that n divides blank 2 of
    the latest “[GAME] Player 1 -> played _” for word and n divides blank 3 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and for some
    move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and the sum
    of blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and blank 3 of
    the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _] [_ _]” for
    n is not 76 and the times n has been shown in “Your opponent's card is: _” is not 3 and blank 3
    of the latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of blank 3 of
    the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n plus the last
    of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus the sum of blank 2
    of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 41 and the
    place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 59 and word is
    “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a”
  - blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 20 and the place of the
    latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and
    blank 1 of the latest “[Player _] [_]” is at most blank 1 of the latest “[GAME] Player _ -> _”
    and blank 2 of the latest “[Player _] [_]” for the side to move is not “call” and the last of
    blank 1 of the latest “[GAME] Showdown: _” is at most 179 and word is “raise” and n is not 5
    and blank 3 of the latest “[Player _] [_ _]” is at most n and n plus blank 3 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 4 and n minus blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 7
  - word is not among blank 2 of the latest run of “[Player _] [_ _]” and the length of blank 2 of
    the latest “[GAME] Player _ -> _” is 2 and the place of the latest “[Player _] [_]” is over the
    place of the latest “[GAME] Showdown: _” and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is over 98 and it is not so that n divides blank 1
    of the latest “[GAME] You are Player _ in a” and n plus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 159 and n plus the sum of blank 1 of the
    latest run of “[GAME] Player _ -> _” is not 27
  - word is “bet” and n is at most blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is
    at most 98 and for some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _”
    is not 23 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n
    is not 0 and blank 3 of the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest
    “[Player _] [_ _]” for n is not 76 and the times n has been shown in “Your opponent's card is:
    _” is not 3 and blank 3 of the latest “[Player _] [_ _]” for n is not 28 and blank 2 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and
    item n of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n
    plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus the
    sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is
    not 41 and the place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME]
    Player 1 -> played _” and word is “bet” and n is at most blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus the sum of blank 3 of the latest
    run of “[Player _] [_ _]” is at most 98
  - word is “bet” and n is at most the last of blank 1 of the latest “[GAME] Showdown: _” and for
    some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and the
    sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and blank
    3 of the latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _] [_ _]”
    for n is not 76 and the times n has been shown in “Your opponent's card is: _” is not 3 and
    blank 3 of the latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of
    blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 171 and n minus the sum of
    blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 123 and item n of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is not 196 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 41
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is “call” and word is “bet” and it
    is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and n is at most
    the last of blank 1 of the latest “[GAME] Showdown: _”
  - word is not among blank 2 of the latest run of “[GAME] Player _ -> _” and blank 1 of the latest
    “[GAME] Player _ -> _” is over blank 1 of the latest “[GAME] Player _ -> [_]” and blank 3 of
    the latest “[Player _] [_ _]” is at most 38 and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” is over n
  - word is blank 2 of the latest “[GAME] Player _ -> [_ _]” and blank 1 of the latest “[GAME]
    Player 1 -> played _” is “call” and blank 3 of the latest “[Player _] [_ _]” for the side to
    move is over 92 and n is at most 57 and n plus the sum of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 98
It is also legal when word is “bet” and n divides the length of blank 1 of the latest “- _” and the
place of the latest “Your opponent's card is: _” is over the place of the latest “[GAME] Player _
-> _” and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move and word is blank 2 of the latest “[GAME] Player _ -> [_ _]”
for 1 minus the side to move.
It is also legal when n divides blank 1 of the latest “[GAME] Player _ -> [_]” and n divides what
follows word in blank 2 of the latest “[GAME] Player _ -> _” and blank 3 of the latest “[Player _]
[_ _]” is not 3 and blank 2 of the latest “[Player _] [_]” for the side to move is “check” and it
is not so that n divides the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to
move and n plus blank 3 of the latest “[Player _] [_ _]” is over 134 and it is not so that for some
move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is not 23 and the sum of
blank 3 of the latest run of “[Player _] [_ _]” is at most 247 and n is not 0 and blank 3 of the
latest “[Player _] [_ _]” for n is not 10 and blank 3 of the latest “[Player _] [_ _]” for n is not
76 and the times n has been shown in “Your opponent's card is: _” is not 3 and blank 3 of the
latest “[Player _] [_ _]” for n is not 28 and blank 2 of the latest “[GAME] Showdown: _ beats _.
Pot _ → Player _. (Bankrolls” for n is not “4” and blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0:_,” for n is not 27 and item n of blank 3 of the latest run of
“[GAME] Player _ -> [_ _]” is not 66 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot
_ → Player _. (Bankrolls P0: _” is over -192 and n plus the last of blank 2 of the latest “[GAME]
Player _ -> _” is at most 171 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1
-> played _” is at most 123 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” for the side to move is not 196 and item n minus 1 of blank 2 of the
latest run of “[GAME] Player _ -> _” is not 41 and the side to move is “1” and the length of blank
2 of the latest “[GAME] Player _ -> _” is 1 and the last of blank 2 of the latest “[GAME] Player _
-> _” for the side to move is not “call” and word is “bet” and n plus blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 199 and n plus the last of blank 4
of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 105.
It is also legal when n is at most blank 1 of the latest “[Player _] [_ _]” and n is over item n of
blank 2 of the latest run of “[GAME] Player 1 -> played _”.

[_], naming word, is legal when:
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 196
- the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
- the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 1919
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is not 200
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most
    197 and word is “fold”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 2 and
    word is “fold” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 196 and the last of blank 1 of the latest “[GAME] Showdown: _”
    is at most 199 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 199 and blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and word is “fold”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 200 and word
    is “check” and some ordinary move is legal
  - word is not “call” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 196 and the last of blank 1 of the latest “[GAME] Showdown:
    _” is at most 199 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 199 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 176 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is “fold” and the sum of blank 2 of the latest run of “[GAME]
    Player 1 -> played _” is over 266 and word is not “call”
  - the times word has been shown in “[GAME] Player 1 -> played _” is not 1 and blank 1 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “4” and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 192 and the length
    of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is over blank 3 of the latest “[GAME] Player _ ->
    [_ _]” and word is “call” and some ordinary move is legal and it is not so that for some move,
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 196
    and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and the last of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
    move is at most 199 and blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is 0 and the times word has been shown in “[Player _] [_]” is at most 2 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 66 and
    the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 100 and the sum
    of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 97 and word is “call”
  - the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 7 and word
    is “call” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” is at most 196 and the last of blank 1 of the latest “[GAME] Showdown: _” is at
    most 199 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 199 and blank 1 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is 0 and the times word has been shown in
    “[Player _] [_]” is at most 2 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 66 and the length of blank 2 of the latest “[GAME] Player _ -> _”
    is 2 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most 100 and the sum of blank 2 of the latest run of “[GAME] Player _
    -> _” is at most 97 and word is “call”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 3 of the
    latest run of “[Player _] [_ _]” is at most 9 and word is “call” and some ordinary move is
    legal
  - blank 2 of the latest “[Player _] [_ _]” is “raise” and the side to move is “0” and the times
    word has been shown in “[Player _] [_]” is over 3
  - blank 1 of the latest “[GAME] Player _ -> [_]” is 0 and the times word has been shown in
    “[GAME] Player 1 -> played _” is not 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is not 2 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is
    over 38 and the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is over 3
    and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is at most 119
It is also legal when word is not “call” and blank 3 of the latest “[Player _] [_ _]” is 3 and it
is not so that for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
(Bankrolls” is at most 196 and the last of blank 1 of the latest “[GAME] Showdown: _” is at most
199 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” for the side to move is at most 199 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0:_,” is not 200 and word is “fold”.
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/15")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_LINE_3 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")


def allows_1(board, word, n):
    if (
        word == "bet"
        and divides(n, len(items(latest(LINE, board, 0))))
        and recency(YOUR_OPPONENT_CARD_LINE, board) > recency(PLAYER_LINE, board)
        and str(n) not in items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))
        and word == lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 1)
    ):
        return True
    if (
        divides(n, number(latest(PLAYER_LINE_3, board, 0)))
        and divides(n, number(after(items(latest(PLAYER_LINE, board, 1)), word)))
        and number(latest(LINE_2, board, 2)) != 3
        and lookup(LINE_3, board, 0, side_of(board), 1) == "check"
        and not divides(n, number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))))
        and n + number(latest(LINE_2, board, 2)) > 134
        and not on_offer_2(board)
    ):
        return True
    if (
        n <= number(latest(LINE_2, board, 0))
        and n > number(item(listing(PLAYER_PLAYED_LINE, board, 1), n))
    ):
        return True
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and len(listing(PLAYER_LINE, board, 1)) != 16
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and n != 0
        and logged(PLAYER_FOLDED_POT_LINE, board, 2, str(n)) != 3
        and logged(PLAYER_LINE, board, 0, str(n)) != 12
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and logged(PLAYER_FOLDED_POT_LINE, board, 1, str(n)) != 4
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 50
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 12
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "7"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 173
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 138
        and number(item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)), n - 1)) != 3
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 1
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n)) != 3
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 7
        and (
            (
                word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and on_offer_1(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 80
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 8
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(PLAYER_LINE, board, 0))) != 0
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 7
                and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 105
                and word == "raise"
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 134
            )
            or (
                number(latest(LINE_2, board, 2)) != 0
                and word == "bet"
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 105
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 199
                and on_offer_2(board)
                and not on_offer_3(board)
            )
            or (
                recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and logged(LINE_2, board, 1, word) <= 3
                and recency(SHOWDOWN_LINE, board) <= recency(PLAYER_PLAYED_LINE_2, board)
                and word == "raise"
                and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
                and n <= sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1)))
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)))
                and n > number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) != 3
                and n + number(latest(LINE_2, board, 2)) != 14
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 101
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 13
                and n + sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 203
            )
            or (
                number(latest(LINE_2, board, 2)) != 4
                and word == "bet"
                and n + number(latest(PLAYER_LINE_2, board, 2)) <= 99
                and on_offer_4(board)
                and not on_offer_1(board)
            )
            or (
                number(latest(ROUND_LINE, board, 0)) != 10
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and sum(map(number, listing(LINE_2, board, 2))) <= 36
                and number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) > 10
                and word == "raise"
                and 2 * n <= sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1)))
                and n + number(latest(LINE_2, board, 2)) <= 165
            )
            or (
                number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 1
                and logged(LINE_2, board, 1, word) <= 1
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "10"
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 245
                and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
                and not divides(n, sum(map(number, listing(LINE_2, board, 2))))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
            )
            or (
                number(latest(LINE_2, board, 2)) <= 10
                and number(after(listing(PLAYER_LINE, board, 1), word)) <= 1
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
                and word == "raise"
                and not divides(n, number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)))
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)))
            )
            or (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and on_offer_5(board)
            )
            or (
                number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 20
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(LINE_3, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
                and lookup(LINE_3, board, 0, side_of(board), 1) != "call"
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 179
                and word == "raise"
                and n != 5
                and number(latest(LINE_2, board, 2)) <= n
                and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) != 4
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 7
            )
            or (
                word not in listing(LINE_2, board, 1)
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and recency(LINE_3, board) > recency(SHOWDOWN_LINE, board)
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > 98
                and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 159
                and n + sum(map(number, listing(PLAYER_LINE, board, 0))) != 27
            )
            or (
                word == "bet"
                and n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
                and on_offer_6(board)
            )
            or (
                word == "bet"
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and on_offer_3(board)
            )
            or (
                word not in listing(PLAYER_LINE, board, 1)
                and number(latest(PLAYER_LINE, board, 0)) > number(latest(PLAYER_LINE_3, board, 0))
                and number(latest(LINE_2, board, 2)) <= 38
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
            )
            or (
                word == latest(PLAYER_LINE_2, board, 1)
                and latest(PLAYER_PLAYED_LINE_2, board, 0) == "call"
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 92
                and n <= 57
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
        )
    )


def allows_2(board, word):
    if (word != "call" and number(latest(LINE_2, board, 2)) == 3 and not on_offer_7(board)):
        return True
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 196
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 1919
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and (
            (number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 197 and word == "fold")
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 2
                and word == "fold"
                and on_offer_7(board)
            )
            or (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
                and word == "check"
                and on_offer_8(board)
            )
            or (word != "call" and on_offer_9(board))
            or (
                logged(PLAYER_PLAYED_LINE_2, board, 0, word) != 1
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "4"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 192
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > number(latest(PLAYER_LINE_2, board, 2))
                and word == "call"
                and on_offer_8(board)
                and not on_offer_10(board)
            )
            or (
                len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 7
                and word == "call"
                and on_offer_10(board)
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(LINE_2, board, 2))) <= 9
                and word == "call"
                and on_offer_8(board)
            )
            or (
                latest(LINE_2, board, 1) == "raise"
                and side_of(board) == "0"
                and logged(LINE_3, board, 1, word) > 3
            )
            or (
                number(latest(PLAYER_LINE_3, board, 0)) == 0
                and logged(PLAYER_PLAYED_LINE_2, board, 0, word) != 2
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 2
                and number(latest(PLAYER_LINE_2, board, 2)) > 38
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) > 3
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 119
            )
        )
    )


def fits_1(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and side_of(board) == "0"
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and side_of(board) == "1"
        and len(items(latest(PLAYER_LINE, board, 1))) == 1
        and last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) != "call"
        and word == "bet"
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 199
        and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) != 105
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and last_item(items(latest(PLAYER_LINE, board, 1))) == "call"
        and word == "bet"
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 59
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) != 23
        and sum(map(number, listing(LINE_2, board, 2))) <= 247
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 10
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 76
        and logged(YOUR_OPPONENT_CARD_LINE_2, board, 0, str(n)) != 3
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 28
        and lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 1) != "4"
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 27
        and number(item(listing(PLAYER_LINE_2, board, 2), n)) != 66
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 171
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 123
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 196
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 41
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 98
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, word):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 196
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_9(board, word):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 196
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 176
        and last_item(items(latest(PLAYER_LINE, board, 1))) == "fold"
        and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) > 266
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_10(board, word):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 196
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) == 0
        and logged(LINE_3, board, 1, word) <= 2
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 66
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 100
        and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 97
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_2)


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
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 238)]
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
