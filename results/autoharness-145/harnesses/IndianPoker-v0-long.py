"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 97
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 200
- n is not 0
- n is at most 159
- blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not 16
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not
  65
- item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 20
- n minus the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 119
- n plus the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 1514
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 235
- item n minus 1 of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156
- n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
  P0: _” for 1 minus the side to move is not 155
- one of these holds:
  - blank 3 of the latest “[Player _] [_ _]” is not 4 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not 36 and word is “bet” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and n divides blank 1 of
    the latest “[GAME] You are Player _ in a” and for some move, the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _”
    is at most 199 and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 63 and item n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156
    and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the
    place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 0 ->
    played _” and word is “bet” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is over n and n divides blank 1 of the latest “[GAME] You are Player _ in
    a”
  - word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over n and for some move, the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
    and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item
    n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the side to move is “1”
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and the place of the latest
    “[GAME] Showdown: _” is at most the place of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” and word is “bet” and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is over n
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most
    192 and word is “bet” and n plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of blank 3 of the latest run
    of “[GAME] Player _ -> [_ _]” is at most 98 and for some move, the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME]
    Showdown: _” is at most 199 and n is not 0 and n is at most 159 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” is at most 156 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 170 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet”
    and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and n plus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of blank 2 of the latest run
    of “[GAME] Player _ -> _” is at most 99
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most
    192 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 178 and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is not 8 and the
    last of blank 1 of the latest “[GAME] Showdown: _” is at most 101 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” is at most 26 and blank 3 of the latest “[Player
    _] [_ _]” for the side to move is not 10 and word is “raise” and n is not 14 and twice n is at
    most the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” and n plus blank 3
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 156 and n minus
    blank 3 of the latest “[Player _] [_ _]” is not 12 and n minus blank 3 of the latest “[Player
    _] [_ _]” is at most 25 and n minus the last of blank 2 of the latest “[GAME] Player _ -> _” is
    not 8 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not 27 and n
    plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 102 and n
    plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most 193 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for 1 minus the side to move is not 6 and it is not so that for some move,
    the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the last of blank 1
    of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most 159 and blank
    2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 65
    and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run of “[GAME]
    Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 170 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0
    and word is “bet” and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and n plus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 99
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 2
    and the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 157 and
    word is “raise” and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]”
    is at most 98 and it is not so that for some move, the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at
    most 199 and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63
    and item n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156 and n
    plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the last of
    blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n is not among blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n plus blank 3
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 179 and n plus
    the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is at most 203 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 99 and it is not so that for some move, the last of blank 2 of the latest “[GAME] Player _
    -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
    and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item
    n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the times word has been
    shown in “[GAME] Player 0 -> played _” is 1 and the length of blank 1 of the latest run of
    “[GAME] Player 0 -> played _” is 5 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most n and n is at most the sum of blank 2 of the latest run of
    “[GAME] Player 0 -> played _” and n plus the last of blank 1 of the latest “[GAME] Showdown: _”
    is at most 159
  - word is “bet” and n is at most the last of blank 1 of the latest “[GAME] Showdown: _” and for
    some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the last
    of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most
    159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    n is not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run
    of “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 170 and word is “bet” and it is not so that n divides blank 1
    of the latest “[GAME] You are Player _ in a” and it is not so that n divides blank 1 of the
    latest “[GAME] Player _ -> [_ _]” and n is at most the last of blank 1 of the latest “[GAME]
    Showdown: _”
  - blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is over blank
    1 of the latest “[GAME] Player _ -> [_ _]” and word is “raise” and n is not 14 and n is at most
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and it is not
    so that for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85
    and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n
    is at most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and
    item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the
    latest run of “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of
    the latest “[GAME] Player _ -> _” is at most 170 and the last of blank 2 of the latest “[GAME]
    Player _ -> _” is 0 and word is “bet” and n is not among blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n plus blank 3 of the latest “[GAME] Showdown:
    _ beats _. Pot _ → Player _. (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum
    of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99
  - word is not among blank 2 of the latest run of “[Player _] [_ _]” and blank 1 of the latest
    “[GAME] ### Round _/15” is over 2 and blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not “a” and n is not 152 and blank 3 of the latest “[Player _] [_
    _]” is at most n and n divides blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move and blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” for the side to move is at most n and n plus blank 3 of the
    latest “[Player _] [_ _]” is at most 159 and it is not so that for some move, the last of blank
    2 of the latest “[GAME] Player _ -> _” is at most 85 and the last of blank 1 of the latest
    “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most 159 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and item n
    of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” is at most 156 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 170 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet”
    and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and n plus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of blank 2 of the latest run
    of “[GAME] Player _ -> _” is at most 99
  - word is not among blank 2 of the latest run of “[Player _] [_ _]” and blank 1 of the latest
    “[GAME] ### Round _/15” is not 9 and the sum of blank 2 of the latest run of “[GAME] Player _
    -> _” is at most 3 and n is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” and n plus the sum of blank 1 of the latest “[GAME] Showdown: _” is
    at most 390 and it is not so that for some move, the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at
    most 199 and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63
    and item n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156 and n
    plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the place of
    the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 0 -> played _”
    and word is “bet” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is over n and n divides blank 1 of the latest “[GAME] You are Player _ in a”
  - the times word has been shown in “[Player _] [_ _]” is not 2 and the place of the latest
    “[GAME] Showdown: _” is over the place of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and blank 3 of the latest “[Player _] [_ _]” is over 12 and blank 1 of the
    latest “[GAME] You are Player _ in a” is at most blank 4 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” and blank 2 of the latest “[GAME] Player 0 -> played _”
    for word is at most blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and what follows word in blank 1 of the latest run of “[GAME] Player 0 -> played _”
    is not “” and blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    is at most blank 1 of the latest “[GAME] You are Player _ in a” and the last of blank 1 of the
    latest “Your opponent's card is: _” is at most 6 and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” for 1 minus the side to move is at most 152
  - word is not among blank 2 of the latest run of “[Player _] [_ _]” and for some move, the last
    of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the last of blank 1 of the
    latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most 159 and blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 65 and
    item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of blank 2 of the
    latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run of “[GAME]
    Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 170 and word is not blank 2 of the latest “[GAME] Player _ -> [_ _]”
    and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over
    blank 1 of the latest “[Player _] [_ _]” and blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” is at most 20
  - word is among blank 2 of the latest “[GAME] Player _ -> _” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 6 and blank 1 of the latest “[Player
    _] [_]” is at most blank 1 of the latest “[GAME] Player _ -> _” and the sum of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 64 and word is “raise” and n divides blank 4 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n is over blank 3 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n divides blank 2
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    and twice n is at most the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _”
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is “a” and the
    sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 42 and word is “raise”
    and n divides blank 1 of the latest “[GAME] You are Player _ in a” and n divides blank 4 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and it is not so that for
    some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the last
    of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most
    159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    n is not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run
    of “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 170 and the last of blank 2 of the latest “[GAME] Player _ ->
    _” is 0 and word is “bet” and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” and n plus blank 3 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of blank
    2 of the latest run of “[GAME] Player _ -> _” is at most 99 and it is not so that for some
    move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the last of
    blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at most 159
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is
    not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n of blank
    2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest run of
    “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 170 and the times word has been shown in “[GAME] Player 0 ->
    played _” is 1 and the length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is
    5 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most n and n is at most the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _”
    and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 159
  - word is “raise” and n is at most the sum of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 155 and
    for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 85 and the
    last of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n is not 0 and n is at
    most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for n is not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 44 and item n
    of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of the latest
    run of “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 170 and the times word has been shown in “[GAME]
    Player 0 -> played _” is 1 and the length of blank 1 of the latest run of “[GAME] Player 0 ->
    played _” is 5 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most n and n is at most the sum of blank 2 of the latest run of “[GAME]
    Player 0 -> played _” and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at
    most 159 and it is not so that for some move, the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
    and n is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item
    n of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 156 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and the place of the latest
    “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 0 -> played _” and word
    is “bet” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is over n and n divides blank 1 of the latest “[GAME] You are Player _ in a”
It is also legal when n is over 152 and it is not so that n divides blank 4 of the latest “[GAME]
Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and the times word has been shown in “[GAME]
Player 0 -> played _” is 5.
It is also legal when n is 158 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
Player _. (Bankrolls” is 160.
It is also legal when n is 2 and word is not among blank 1 of the latest run of “[GAME] Player 0 ->
played _” and it is not so that for some move, the last of blank 2 of the latest “[GAME] Player _
-> _” is at most 85 and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199 and n
is not 0 and n is at most 159 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for n is not 65 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not
44 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 63 and item n of blank 2 of
the latest run of “[GAME] Player 0 -> played _” is at most 156 and n plus the last of blank 2 of
the latest “[GAME] Player _ -> _” is at most 170 and the last of blank 2 of the latest “[GAME]
Player _ -> _” is 0 and word is “bet” and n is not among blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” and n plus blank 3 of the latest “[GAME] Showdown: _
beats _. Pot _ → Player _. (Bankrolls” is not 179 and n plus the sum of blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 203 and n plus the sum of
blank 2 of the latest run of “[GAME] Player _ -> _” is at most 99.

[_], naming word, is legal when:
- one of these holds:
  - word is “fold” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is not 200 and the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is not 200 and word is “fold”
  - blank 3 of the latest “[Player _] [_ _]” is not 40 and word is not “call” and for some move,
    the last of blank 2 of the latest “[GAME] Player _ -> _” is “fold” and word is not “call” and
    some ordinary move is legal
  - word is “check” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 84 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    0 and word is “check” and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is not 200 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not 200 and word is “fold”
  - blank 2 of the latest “[GAME] Player _ -> [_ _]” is “bet” and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 10 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at
    most 99 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is at most 152 and word is “call” and some ordinary move is legal
  - blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and word is “call” and for some move,
    blank 3 of the latest “[Player _] [_ _]” is not 8 and blank 3 of the latest “[Player _] [_ _]”
    is not 4 and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 3 of the
    latest “[GAME] Player _ -> [_ _]” is at most 37 and the length of blank 1 of the latest run of
    “[GAME] Player 0 -> played _” is at most 11 and word is “call”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 84 and
    word is “call” and for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 24 and the length of blank 2 of the latest “[GAME] Player _ -> _”
    is 2 and the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 1 and blank 3
    of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 108 and the
    length of blank 1 of the latest run of “[GAME] Player 0 -> played _” is at most 6 and word is
    “call”
  - the side to move is “1” and blank 3 of the latest “[Player _] [_ _]” is at most 8 and word is
    not blank 2 of the latest “[Player _] [_]” for 1 minus the side to move and word is “call” and
    it is not so that for some move, blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not 84 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    0 and word is “check”
  - word is blank 2 of the latest “[Player _] [_]” and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is 2 and blank 3 of the latest “[Player _] [_ _]”
    is not 8 and word is “call” and it is not so that for some move, blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 84 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is 0 and word is “check”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/15")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_3 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")


def allows_1(board, word, n):
    if (
        n > 152
        and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
        and logged(PLAYER_PLAYED_LINE_2, board, 0, word) == 5
    ):
        return True
    if (n == 158 and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 160):
        return True
    if (
        n == 2
        and word not in listing(PLAYER_PLAYED_LINE_2, board, 0)
        and not on_offer_3(board)
    ):
        return True
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 97
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and n != 0
        and n <= 159
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 16
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 20
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 119
        and n + sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 1514
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 235
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n - 1)) <= 156
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 155
        and (
            (
                number(latest(LINE_3, board, 2)) != 4
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 36
                and word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and on_offer_1(board)
            )
            or (
                word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_2(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 192
                and word == "bet"
                and n + sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 203
                and n + sum(map(number, listing(PLAYER_LINE_3, board, 2))) <= 98
                and on_offer_3(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 192
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 178
                and len(listing(PLAYER_LINE, board, 1)) != 8
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 101
                and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 26
                and number(lookup(LINE_3, board, 0, side_of(board), 2)) != 10
                and word == "raise"
                and n != 14
                and 2 * n <= sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1)))
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 156
                and n - number(latest(LINE_3, board, 2)) != 12
                and n - number(latest(LINE_3, board, 2)) <= 25
                and n - number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 8
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) != 27
                and n + sum(map(number, listing(PLAYER_LINE_3, board, 2))) <= 102
                and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 193
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 6
                and not on_offer_3(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 2
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 157
                and word == "raise"
                and n + sum(map(number, listing(PLAYER_LINE_3, board, 2))) <= 98
                and not on_offer_3(board)
                and not on_offer_4(board)
            )
            or (
                word == "bet"
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and on_offer_5(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) > number(latest(PLAYER_LINE_3, board, 0))
                and word == "raise"
                and n != 14
                and n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and not on_offer_3(board)
            )
            or (
                word not in listing(LINE_3, board, 1)
                and number(latest(ROUND_LINE, board, 0)) > 2
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "a"
                and n != 152
                and number(latest(LINE_3, board, 2)) <= n
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)))
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= n
                and n + number(latest(LINE_3, board, 2)) <= 159
                and not on_offer_3(board)
            )
            or (
                word not in listing(LINE_3, board, 1)
                and number(latest(ROUND_LINE, board, 0)) != 9
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 3
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and n + sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 390
                and not on_offer_1(board)
            )
            or (
                logged(LINE_3, board, 1, word) != 2
                and recency(SHOWDOWN_LINE, board) > recency(PLAYER_FOLDED_POT_LINE, board)
                and number(latest(LINE_3, board, 2)) > 12
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
                and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and after(listing(PLAYER_PLAYED_LINE_2, board, 0), word) != ""
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) <= 6
                and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 152
            )
            or (word not in listing(LINE_3, board, 1) and on_offer_6(board))
            or (
                word in items(latest(PLAYER_LINE, board, 1))
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 6
                and number(latest(LINE_2, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 64
                and word == "raise"
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and n > number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)))
                and 2 * n <= sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1)))
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) == "a"
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 42
                and word == "raise"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and not on_offer_3(board)
                and not on_offer_4(board)
            )
            or (
                word == "raise"
                and n <= sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1)))
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 155
                and on_offer_4(board)
                and not on_offer_1(board)
            )
        )
    )


def allows_2(board, word):
    return (
        (word == "fold" and on_offer_7(board))
        or (
            number(latest(LINE_3, board, 2)) != 40
            and word != "call"
            and on_offer_8(board)
            and on_offer_9(board)
        )
        or (word == "check" and on_offer_10(board) and on_offer_7(board))
        or (
            latest(PLAYER_LINE_3, board, 1) == "bet"
            and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 10
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and number(latest(PLAYER_LINE_3, board, 2)) <= 99
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 152
            and word == "call"
            and on_offer_9(board)
        )
        or (
            number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
            and word == "call"
            and on_offer_11(board)
        )
        or (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 84
            and word == "call"
            and on_offer_12(board)
        )
        or (
            side_of(board) == "1"
            and number(latest(LINE_3, board, 2)) <= 8
            and word != lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)
            and word == "call"
            and not on_offer_10(board)
        )
        or (
            word == latest(LINE_2, board, 1)
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) == 2
            and number(latest(LINE_3, board, 2)) != 8
            and word == "call"
            and not on_offer_10(board)
        )
    )


def fits_1(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and word == "bet"
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and side_of(board) == "1"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and recency(SHOWDOWN_LINE, board) <= recency(PLAYER_FOLDED_POT_LINE, board)
        and word == "bet"
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
        and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 179
        and n + sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 203
        and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and logged(PLAYER_PLAYED_LINE_2, board, 0, word) == 1
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) == 5
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
        and n <= sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1)))
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 159
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and word == "bet"
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and not divides(n, number(latest(PLAYER_LINE_3, board, 0)))
        and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 85
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and n <= 159
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 65
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 44
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 63
        and number(item(listing(PLAYER_PLAYED_LINE_2, board, 1), n)) <= 156
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and word != latest(PLAYER_LINE_3, board, 1)
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) > number(latest(LINE_3, board, 0))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 20
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, word):
    return (
        number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) != 200
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, word):
    return last_item(items(latest(PLAYER_LINE, board, 1))) == "fold" and word != "call"


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_10(board, word):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 84
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "check"
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_11(board, word):
    return (
        number(latest(LINE_3, board, 2)) != 8
        and number(latest(LINE_3, board, 2)) != 4
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and number(latest(PLAYER_LINE_3, board, 2)) <= 37
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 11
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_11(board):
    return any(fits_11(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_12(board, word):
    return (
        number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 24
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and len(listing(PLAYER_LINE, board, 0)) != 1
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 108
        and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 6
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_12(board):
    return any(fits_12(board, *move) for _, rule, move in all_moves() if rule is allows_2)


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


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
