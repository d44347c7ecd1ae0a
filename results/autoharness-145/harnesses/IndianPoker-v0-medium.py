"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the times word has been shown in “[Player _] [_ _]” is not 11
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 97
- n is not 0
- blank 3 of the latest “[Player _] [_ _]” for n is not 25
- item n of blank 2 of the latest run of “[GAME] Player _ -> _” is not 39
- item n of blank 3 of the latest run of “[Player _] [_ _]” is not 3
- item n of blank 2 of the latest “[GAME] Player _ -> _” is not 8
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” for n is not 12
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 172
- n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 157
- n minus the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is at most 155
- item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 2
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” is not “0”
- item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 10
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38
- item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 256
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “1”
- item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
  _” for 1 minus the side to move is not 152
- one of these holds:
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and for some
    move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to
    move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
    side to move is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and
    item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of
    “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _”
    is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for 1 minus the side to move is not 152 and the last of blank 2 of the latest “[GAME] Player _
    -> _” is 0 and the place of the latest “[GAME] Player _ -> _” is over the place of the latest
    “[GAME] Showdown: _” and word is “bet” and n divides blank 1 of the latest “[GAME] You are
    Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over n
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 2
    and the place of the latest “[GAME] Player _ -> [_ _]” is over the place of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and the sum of blank 2 of the latest run
    of “[GAME] Player 1 -> played _” is at most 166 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 2 and word is
    “raise” and n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99 and
    n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 98
  - the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over
    the place of the latest “[GAME] Player 1 -> played _” and word is “bet” and it is not so that n
    divides blank 1 of the latest “[GAME] You are Player _ in a” and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n
  - word is not blank 2 of the latest “[Player _] [_ _]” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is over 100 and blank 2 of the latest “[GAME]
    Player 1 -> played _” is at most 28 and the sum of blank 1 of the latest run of “[Player _] [_
    _]” is 1 and blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is at most blank 1 of the latest “[GAME] Player _ -> _” and blank 3 of the latest “[Player _]
    [_ _]” is over blank 1 of the latest “[GAME] You are Player _ in a” and blank 2 of the latest
    “[GAME] Player _ -> [_ _]” for 1 minus the side to move is “bet” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and it is not so that
    for some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the
    side to move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _”
    for the side to move is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not
    103 and item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2
    of the latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of
    “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _”
    is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for 1 minus the side to move is not 152 and the last of blank 2 of the latest “[GAME] Player _
    -> _” is 0 and the place of the latest “[GAME] Player _ -> _” is over the place of the latest
    “[GAME] Showdown: _” and word is “bet” and n divides blank 1 of the latest “[GAME] You are
    Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over n
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n divides
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n
    divides the sum of blank 2 of the latest run of “[GAME] Player _ -> _” and n plus the sum of
    blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 99
  - the side to move is “1” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 45 and the length of blank 2 of the latest “[GAME] Player _ -> _”
    is 2 and word is “raise” and n is at most the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _”
  - blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 154
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at
    most 192 and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 99 and blank
    3 of the latest “[Player _] [_ _]” for the side to move is not 3 and blank 3 of the latest
    “[Player _] [_ _]” for the side to move is not 6 and word is “raise” and n is at most the last
    of blank 2 of the latest “[GAME] Player _ -> _” and n minus blank 3 of the latest “[Player _]
    [_ _]” is not -3 and n minus the length of blank 1 of the latest “[GAME] Showdown: _” is at
    most 2 and n minus what follows word in blank 2 of the latest run of “[GAME] Player _ -> _” is
    at most 2 and n plus blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 83
    and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not “q”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 56 and what follows word
    in blank 2 of the latest run of “[GAME] Player _ -> _” is not 2 and blank 3 of the latest
    “[GAME] Player _ -> [_ _]” for the side to move is not 2 and word is “raise” and n is over
    twice blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n
    plus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 76 and n
    plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is at most 208
  - word is “raise” and it is not so that n divides blank 1 of the latest “[Player _] [_ _]” and n
    plus blank 3 of the latest “[Player _] [_ _]” is at most 95 and for some move, what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 200
    and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is
    not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and item n of
    blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of “[Player _]
    [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _”
    is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 2 and
    item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item n minus 1 of
    blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1 of blank 2 of
    the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the latest “[GAME]
    Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at
    most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1 of blank 2 of
    the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank 3 of the
    latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item n minus
    1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1
    minus the side to move is not 152 and the length of blank 2 of the latest run of “[GAME] Player
    _ -> _” is 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for 1 minus the side to move is over 4 and word is “raise” and it is not so that n
    divides the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move and n
    plus blank 3 of the latest “[Player _] [_ _]” is at most 97
  - word is among blank 1 of the latest run of “[GAME] Player 1 -> played _” and blank 3 of the
    latest “[Player _] [_ _]” is at most 5 and the length of blank 2 of the latest “[GAME] Player _
    -> _” is 2 and word is “raise” and twice n is at most blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” and n minus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 4
  - word is “bet” and n is not blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and n
    divides the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move and for
    some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for
    the side to move is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and
    item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of
    “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _”
    is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for 1 minus the side to move is not 152 and blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” is not 3 and the place of the latest “[GAME] Showdown: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and word is “bet” and it is not so
    that n divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and n divides the last
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move
  - the place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1
    -> played _” and word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in
    a” and n is over twice the last of blank 1 of the latest “[GAME] Showdown: _”
  - word is “bet” and n plus blank 3 of the latest “[Player _] [_ _]” is at most 97 and for some
    move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to
    move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
    side to move is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and
    item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of
    “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _”
    is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for 1 minus the side to move is not 152 and blank 2 of the latest “[GAME] Player _ -> [_]” is
    “call” and the times word has been shown in “[GAME] Player _ -> [_ _]” is 1 and blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 182 and word is “bet”
    and n divides blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” and n plus blank 3 of the latest “[Player _] [_ _]” is at most 97 and it is not so that for
    some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for
    the side to move is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and
    item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the latest run of
    “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _”
    is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 38 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 24 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233 and n plus
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for 1 minus the side to move is not 152 and blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” is not 3 and the place of the latest “[GAME] Showdown: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and word is “bet” and it is not so
    that n divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and n divides the last
    of blank 2 of the latest “[GAME] Player _ -> _” for the side to move
  - word is “bet” and n is at most the last of blank 1 of the latest “[GAME] Showdown: _” and n
    plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at
    most 189 and for some move, what follows word in blank 2 of the latest “[GAME] Player _ -> _”
    is at most 78 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is not 200 and what follows word in blank 2 of the latest “[GAME]
    Player _ -> _” for the side to move is not 30 and the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n
    is not 0 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for n is not 103 and item n of blank 1 of the latest “[GAME] Showdown: _” is not 180 and item n
    of blank 2 of the latest “[GAME] Player _ -> _” for n is not 43 and item n of blank 3 of the
    latest run of “[Player _] [_ _]” is not 3 and n plus blank 4 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 157 and n plus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 172 and item n minus 1 of blank 1 of the latest
    “[GAME] Showdown: _” is not 2 and item n minus 1 of blank 2 of the latest “[GAME] Player _ ->
    _” is not 38 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not
    24 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 233 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is at most 348 and the first half of item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    “1” and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is
    not 23 and n plus blank 3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move
    is at most 238 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for 1 minus the side to move is not 152 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over 2 and the last of blank 2
    of the latest “[GAME] Player _ -> _” for 1 minus the side to move is “call” and word is “bet”
    and n minus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 25
  - blank 2 of the latest “[Player _] [_]” is “call” and the times word has been shown in “[GAME]
    Player _ -> [_ _]” is 2 and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
    at most 5 and n is over 14 and n is at most blank 3 of the latest “[Player _] [_ _]” for the
    side to move
It is also legal when n is 3 and n is item n of blank 3 of the latest run of “[Player _] [_ _]”.
It is also legal when blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 3 and blank 3 of the
latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is 3 and word is “bet” and n is not
0.
It is also legal when word is “raise” and n is at most the last of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n plus blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is over 156 and for some
move, what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and blank 4
of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is
not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move
is not 30 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 103 and item n of blank 1
of the latest “[GAME] Showdown: _” is not 180 and item n of blank 2 of the latest “[GAME] Player _
-> _” for n is not 43 and item n of blank 3 of the latest run of “[Player _] [_ _]” is not 3 and n
plus blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most
157 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 172 and item n
minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 2 and item n minus 1 of blank 2 of the
latest “[GAME] Player _ -> _” is not 38 and item n minus 1 of blank 2 of the latest run of “[GAME]
Player _ -> _” is not 24 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not
10 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 43 and n plus blank 2
of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
at most 233 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” for the side to move is at most 348 and the first half of item n of blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and
item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n
plus blank 3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238
and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” for 1 minus the side to move is not 152 and the length of blank 2 of the latest run of
“[GAME] Player _ -> _” is 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for 1 minus the side to move is over 4 and word is “raise” and it is not so that
n divides the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move and n plus
blank 3 of the latest “[Player _] [_ _]” is at most 97.
It is also legal when blank 3 of the latest “[Player _] [_ _]” is at most 43 and what follows word
in blank 2 of the latest run of “[GAME] Player _ -> _” is at most 9 and the times n has been shown
in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is 1 and item n minus 1 of blank 2
of the latest run of “[GAME] Player _ -> _” is over n.
It is also legal when the times word has been shown in “[Player _] [_ _]” is 2 and n is at most
blank 3 of the latest “[Player _] [_ _]” and item n minus 1 of blank 1 of the latest “[GAME]
Showdown: _” is 2.
It is also legal when n is at most twice the last of blank 2 of the latest “[GAME] Player _ -> _”
and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is over 1 and n minus the
length of blank 1 of the latest run of “[GAME] Player _ -> _” is 1.
It is also legal when the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is 1
and n divides blank 1 of the latest “[GAME] You are Player _ in a” and n is at most blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and n plus the last of blank 1
of the latest “[GAME] Showdown: _” is 156.
It is also legal when blank 3 of the latest “[Player _] [_ _]” for the side to move is 13 and n is
2 and it is not so that n divides blank 1 of the latest “[GAME] Player _ -> _”.
It is also legal when blank 2 of the latest “[GAME] Player 1 -> played _” for word is 3 and blank 1
of the latest “[GAME] ### Round _/9” is 7 and n is at most blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” and it is not so that for some move, what follows word
in blank 2 of the latest “[GAME] Player _ -> _” is at most 78 and blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 200 and what
follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 30 and the
last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
side to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME] Player _ folded. Pot _
→ Player _. (Bankrolls P0: _” for n is not 103 and item n of blank 1 of the latest “[GAME]
Showdown: _” is not 180 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 43
and item n of blank 3 of the latest run of “[Player _] [_ _]” is not 3 and n plus blank 4 of the
latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 157 and n plus the
last of blank 2 of the latest “[GAME] Player _ -> _” is at most 172 and item n minus 1 of blank 1
of the latest “[GAME] Showdown: _” is not 2 and item n minus 1 of blank 2 of the latest “[GAME]
Player _ -> _” is not 38 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _”
is not 24 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 10 and item n
minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 43 and n plus blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 233
and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
the side to move is at most 348 and the first half of item n of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not “1” and item n
minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 23 and n plus
blank 3 of the latest “[GAME] Player _ -> [_ _]” for 1 minus the side to move is at most 238 and
item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” for 1 minus the side to move is not 152 and the length of blank 2 of the latest run of “[GAME]
Player _ -> _” is 2 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” for 1 minus the side to move is over 4 and word is “raise” and it is not so that n divides
the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move and n plus blank 3 of
the latest “[Player _] [_ _]” is at most 97.

[_], naming word, is legal when:
- one of these holds:
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call” and some
    ordinary move is legal
  - the place of the latest “[GAME] Player _ -> [_ _]” is over the place of the latest “[GAME]
    Showdown: _” and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is at most 199 and word is “fold”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 56 and
    blank 3 of the latest “[Player _] [_ _]” is not 4 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 85 and blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 199 and the place of the latest “[GAME]
    Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 134 and the sum of
    blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99 and blank 3 of the latest
    “[Player _] [_ _]” for the side to move is not 9 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 72 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 102 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 101 and word is “call”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 14 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 162 and
    blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10”
    and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and the sum of blank 1 of the latest
    “[GAME] Showdown: _” is not 400 and the sum of blank 2 of the latest run of “[GAME] Player _ ->
    _” is at most 27 and word is “call”
  - the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1
    -> played _” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is at most 118 and the sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not
    0 and blank 3 of the latest “[Player _] [_ _]” for the side to move is over 8 and word is
    “call” and some ordinary move is legal
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 14 and
    blank 1 of the latest “[GAME] ### Round _/9” is 8 and word is “check”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/9")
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
    if (n == 3 and n == number(item(listing(LINE_2, board, 2), n))):
        return True
    if (
        number(latest(PLAYER_LINE_2, board, 2)) != 3
        and number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) == 3
        and word == "bet"
        and n != 0
    ):
        return True
    if (
        word == "raise"
        and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) > 156
        and on_offer_2(board)
    ):
        return True
    if (
        number(latest(LINE_2, board, 2)) <= 43
        and number(after(listing(PLAYER_LINE, board, 1), word)) <= 9
        and logged(PLAYER_FOLDED_POT_LINE, board, 1, str(n)) == 1
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) > n
    ):
        return True
    if (
        logged(LINE_2, board, 1, word) == 2
        and n <= number(latest(LINE_2, board, 2))
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) == 2
    ):
        return True
    if (
        n <= 2 * number(last_item(items(latest(PLAYER_LINE, board, 1))))
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > 1
        and n - len(listing(PLAYER_LINE, board, 0)) == 1
    ):
        return True
    if (
        len(listing(PLAYER_PLAYED_LINE_2, board, 0)) == 1
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) == 156
    ):
        return True
    if (
        number(lookup(LINE_2, board, 0, side_of(board), 2)) == 13
        and n == 2
        and not divides(n, number(latest(PLAYER_LINE, board, 0)))
    ):
        return True
    if (
        number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) == 3
        and number(latest(ROUND_LINE, board, 0)) == 7
        and n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and not on_offer_2(board)
    ):
        return True
    return (
        logged(LINE_2, board, 1, word) != 11
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 25
        and number(item(listing(PLAYER_LINE, board, 1), n)) != 39
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 8
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), word)) != 12
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 157
        and n - len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 155
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "0"
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 256
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and (
            (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and on_offer_1(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 2
                and recency(PLAYER_LINE_2, board) > recency(PLAYER_FOLDED_POT_LINE, board)
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 166
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
                and word == "raise"
                and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and word == "bet"
                and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
            )
            or (
                word != latest(LINE_2, board, 1)
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 100
                and number(latest(PLAYER_PLAYED_LINE, board, 1)) <= 28
                and sum(map(number, listing(LINE_2, board, 0))) == 1
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
                and number(latest(LINE_2, board, 2)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 1) == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and not on_offer_1(board)
            )
            or (
                number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 1)))
                and divides(n, sum(map(number, listing(PLAYER_LINE, board, 1))))
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
            )
            or (
                side_of(board) == "1"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 45
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and word == "raise"
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "5"
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 154
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 192
                and sum(map(number, listing(LINE_2, board, 2))) <= 99
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 3
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 6
                and word == "raise"
                and n <= number(last_item(items(latest(PLAYER_LINE, board, 1))))
                and n - number(latest(LINE_2, board, 2)) != -3
                and n - len(items(latest(SHOWDOWN_LINE, board, 0))) <= 2
                and n - number(after(listing(PLAYER_LINE, board, 1), word)) <= 2
                and n + number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 83
                and item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1) != "q"
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 56
                and number(after(listing(PLAYER_LINE, board, 1), word)) != 2
                and number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2)) != 2
                and word == "raise"
                and n > 2 * number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 76
                and n + sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 208
            )
            or (
                word == "raise"
                and not divides(n, number(latest(LINE_2, board, 0)))
                and n + number(latest(LINE_2, board, 2)) <= 95
                and on_offer_2(board)
            )
            or (
                word in listing(PLAYER_PLAYED_LINE, board, 0)
                and number(latest(LINE_2, board, 2)) <= 5
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and word == "raise"
                and 2 * n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 4
            )
            or (
                word == "bet"
                and n != number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and divides(n, number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))))
                and on_offer_3(board)
            )
            or (
                recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n > 2 * number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                word == "bet"
                and n + number(latest(LINE_2, board, 2)) <= 97
                and on_offer_4(board)
                and not on_offer_3(board)
            )
            or (
                word == "bet"
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 189
                and on_offer_5(board)
            )
            or (
                latest(LINE_3, board, 1) == "call"
                and logged(PLAYER_LINE_2, board, 1, word) == 2
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 5
                and n > 14
                and n <= number(lookup(LINE_2, board, 0, side_of(board), 2))
            )
        )
    )


def allows_2(board, word):
    return (
        (
            number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and word != "call"
            and on_offer_6(board)
        )
        or (
            recency(PLAYER_LINE_2, board) > recency(SHOWDOWN_LINE, board)
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 199
            and word == "fold"
        )
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 56
            and number(latest(LINE_2, board, 2)) != 4
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 85
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 199
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 134
            and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
            and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 9
            and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 72
            and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 102
            and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 101
            and word == "call"
        )
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 14
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 162
            and latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
            and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 400
            and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 27
            and word == "call"
        )
        or (
            recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 118
            and sum(map(number, listing(PLAYER_LINE, board, 0))) != 0
            and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 8
            and word == "call"
            and on_offer_6(board)
        )
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 14
            and number(latest(ROUND_LINE, board, 0)) == 8
            and word == "check"
        )
    )


def fits_1(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 78
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 30
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 103
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 180
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 43
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 157
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 43
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 233
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 348
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 23
        and n + number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 238
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and recency(PLAYER_LINE, board) > recency(SHOWDOWN_LINE, board)
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 78
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 30
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 103
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 180
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 43
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 157
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 43
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 233
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 348
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 23
        and n + number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 238
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and len(listing(PLAYER_LINE, board, 1)) == 2
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 4
        and word == "raise"
        and not divides(n, number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))))
        and n + number(latest(LINE_2, board, 2)) <= 97
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 78
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 30
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 103
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 180
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 43
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 157
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 43
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 233
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 348
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 23
        and n + number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 238
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 3
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and not divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 1)))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
        and divides(n, number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 78
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 30
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 103
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 180
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 43
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 157
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 43
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 233
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 348
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 23
        and n + number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 238
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and latest(PLAYER_LINE_3, board, 1) == "call"
        and logged(PLAYER_LINE_2, board, 1, word) == 1
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 182
        and word == "bet"
        and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 0)))
        and n + number(latest(LINE_2, board, 2)) <= 97
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 78
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 30
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 103
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 180
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 43
        and number(item(listing(LINE_2, board, 2), n)) != 3
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 157
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 172
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 2
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 38
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 24
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 10
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 43
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 233
        and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 348
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "1"
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 23
        and n + number(lookup(PLAYER_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 238
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)), n - 1)) != 152
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > 2
        and last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1))) == "call"
        and word == "bet"
        and n - sum(map(number, listing(PLAYER_LINE, board, 1))) <= 25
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
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 235)]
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
