"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10”
- the times word has been shown in “[Player _] [_ _]” is not 7
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 199
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98
- n is not 0
- n is not 150
- the times n has been shown in “[GAME] Player _ -> [_ _]” is not 4
- n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
  155
- blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest “[GAME] Player _
  -> [_ _]” for n
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 16
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 162
- item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 3
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 238
- the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
  _. (Bankrolls P0: _” is not “16”
- one of these holds:
  - word is “bet” and n divides blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move and n plus the sum of blank 3 of the latest run of
    “[GAME] Player _ -> [_ _]” is at most 99 and for some move, blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10” and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is at most 98 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” is at most 83 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” for the side to move is not 199 and the length of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 13 and what follows word in blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is not 3 and n is over blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 155 and n minus
    blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 155 and blank 3 of the
    latest “[Player _] [_ _]” for n is at most blank 3 of the latest “[GAME] Player _ -> [_ _]” for
    n and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 67 and item n minus 1 of
    blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and item n minus 1 of blank 1 of
    the latest “[GAME] Showdown: _” is not 79 and n plus the length of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 150
    and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 253 and
    blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10”
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and n
    divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not
    40 and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 99
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 196 and
    blank 1 of the latest “[GAME] ### Round _/3” is over blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and blank 1 of the latest “[GAME] Player _ -> _” is
    at most blank 1 of the latest “[Player _] [_ _]” and what follows word in blank 2 of the latest
    run of “[GAME] Player _ -> _” is not 16 and word is “raise” and n plus the sum of blank 2 of
    the latest run of “[GAME] Player 1 -> played _” is at most 99 and it is not so that for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not
    199 and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 13 and
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
    and n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    for n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is
    not 155 and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest
    “[GAME] Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 67 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and
    item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 253 and blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    is not “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet”
    and n divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n
    is not 40 and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at
    most 99
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most
    184 and word is “bet” and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move and n minus the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 8 and n plus blank 3 of
    the latest “[Player _] [_ _]” for 1 minus the side to move is at most 96 and for some move,
    blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10”
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 199
    and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 13 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3 and
    n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for
    n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 155
    and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest “[GAME]
    Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 67
    and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and item n
    minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
    move is not 150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 253 and the place of the latest “[Player _] [_]” is over the place of the latest “[GAME]
    Player 1 -> played _” and the sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not
    2 and word is “bet” and n is not 1 and n is not among blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n minus the last of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 8 and n
    plus blank 3 of the latest “[Player _] [_ _]” for 1 minus the side to move is at most 96 and it
    is not so that for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” is not “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 98 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is not 199 and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 13 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to
    move is not 3 and n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” for n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _”
    for word is not 155 and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of
    the latest “[GAME] Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 67 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is
    not 38 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus
    the length of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for the side to move is not 150 and the first half of item n minus 1 of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 253 and the last of blank 2 of the latest “[GAME] Player _ -> _” is
    “call” and word is “bet” and n is over the last of blank 1 of the latest “[GAME] Showdown: _”
    and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is at most 104
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 139
    and the place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    over the place of the latest “[GAME] Player 1 -> played _” and word is “bet” and the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n
    and it is not so that n divides the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _”
  - the times word has been shown in “[Player _] [_ _]” is at most 1 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 36 and word is “raise”
    and n divides blank 2 of the latest “[GAME] Player 1 -> played _” for word and n divides blank
    3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus the sum
    of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 98 and it is not so that for
    some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    not “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not
    199 and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 13 and
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
    and n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    for n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is
    not 155 and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest
    “[GAME] Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 67 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and
    item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 253 and blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    is not “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet”
    and n divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n
    is not 40 and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at
    most 99
  - blank 1 of the latest “Your opponent's card is: _” is not “7” and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 90 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest “[Player _] [_ _]” is at most
    blank 2 of the latest “[GAME] Player 1 -> played _” for word and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 184 and the length of blank 1
    of the latest run of “[GAME] Player 1 -> played _” is at most 2 and the length of blank 2 of
    the latest run of “[GAME] Player _ -> _” is not 10 and word is “raise” and n is at most blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and the sum of blank
    2 of the latest run of “[GAME] Player 1 -> played _” is over n and n minus blank 1 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 4 and item n of
    blank 3 of the latest run of “[Player _] [_ _]” is not 4 and n minus the last of blank 2 of the
    latest “[GAME] Player _ -> _” is not 69 and n plus the sum of blank 3 of the latest run of
    “[GAME] Player _ -> [_ _]” is at most 101 and n minus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 4
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 111 and word is “raise”
    and blank 1 of the latest “[GAME] ### Round _/3” is at most n and word is not item n of blank 2
    of the latest run of “[GAME] Player _ -> _” and n is at most blank 3 of the latest “[GAME]
    Player _ -> [_ _]” for the side to move and n plus blank 2 of the latest “[GAME] Player 1 ->
    played _” for word is at most 25 and n plus the sum of blank 3 of the latest run of “[GAME]
    Player _ -> [_ _]” is at most 99
  - the times word has been shown in “[Player _] [_ _]” is 1 and the place of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the place of the latest “[GAME]
    Player 1 -> played _” and word is “bet” and n is at most blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _”
  - the side to move is “0” and blank 3 of the latest “[Player _] [_ _]” is not 19 and word is
    “bet” and n is not 152 and for some move, blank 2 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is not “10” and the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 98 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is
    at most 83 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is not 199 and the length of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 13 and what follows word in blank 2 of the latest “[GAME] Player _ ->
    _” for the side to move is not 3 and n is over blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” for n and n plus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 155 and n minus blank 2 of the latest
    “[GAME] Player 1 -> played _” for word is not 155 and blank 3 of the latest “[Player _] [_ _]”
    for n is at most blank 3 of the latest “[GAME] Player _ -> [_ _]” for n and item n of blank 2
    of the latest “[GAME] Player _ -> _” is not 67 and item n minus 1 of blank 2 of the latest run
    of “[GAME] Player _ -> _” is not 38 and item n minus 1 of blank 1 of the latest “[GAME]
    Showdown: _” is not 79 and n plus the length of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 150 and the first half of item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “16” and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 253 and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is “call” and word is “bet” and n is over the last of blank 1 of
    the latest “[GAME] Showdown: _” and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0:_,” is at most 104
  - word is not blank 2 of the latest “[Player _] [_ _]” and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 182 and n is at most 151 and for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “10” and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not
    199 and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 13 and
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
    and n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    for n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is
    not 155 and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest
    “[GAME] Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 67 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and
    item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 253 and the side to move is “0” and blank 2 of the latest “[GAME] Player 1 -> played _”
    for word is over blank 3 of the latest “[GAME] Player _ -> [_ _]” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over 129 and n is not 152
  - word is “raise” and the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most n and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 9 and n
    minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 16 and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most 155 and for some move, blank 2 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is not “10” and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 98 and what follows word in blank 2 of the latest “[GAME]
    Player _ -> _” is at most 83 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is not 199 and the length of blank 2 of the latest
    run of “[GAME] Player _ -> _” is at most 13 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” for the side to move is not 3 and n is over blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 155 and n minus
    blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 155 and blank 3 of the
    latest “[Player _] [_ _]” for n is at most blank 3 of the latest “[GAME] Player _ -> [_ _]” for
    n and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 67 and item n minus 1 of
    blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and item n minus 1 of blank 1 of
    the latest “[GAME] Showdown: _” is not 79 and n plus the length of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 150
    and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 253 and
    blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 19 and blank 1 of the
    latest “[GAME] Player _ -> _” is at most blank 3 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and word is “raise” and it is not so that n divides blank 4 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and it is not so that n
    divides the last of blank 2 of the latest “[GAME] Player _ -> _” and n minus blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 16 and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    at most 155 and n plus blank 3 of the latest “[Player _] [_ _]” for the side to move is not 9
  - word is not blank 2 of the latest “[Player _] [_ _]” and blank 2 of the latest “[GAME] Player 1
    -> played _” for word is over 7 and the sum of blank 1 of the latest run of “[GAME] Player _ ->
    [_ _]” is at most 1 and the sum of blank 1 of the latest “[GAME] Showdown: _” is over 335 and
    blank 2 of the latest “[GAME] Player _ -> [_ _]” for the side to move is “raise” and the sum of
    blank 2 of the latest run of “[GAME] Player _ -> _” is at most 93 and n minus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over -98
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is 2 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 182 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 53 and blank 2 of the
    latest “[GAME] Player 1 -> played _” for word is over 16 and what follows word in blank 2 of
    the latest run of “[Player _] [_ _]” is “” and blank 1 of the latest “[Player _] [_]” is at
    most blank 1 of the latest “[GAME] Player _ -> _” and the length of blank 1 of the latest run
    of “[GAME] Player 1 -> played _” is not 3 and the sum of blank 2 of the latest run of “[GAME]
    Player _ -> _” is not 92 and n is not 25 and n divides blank 3 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n divides blank 2 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n plus the last of blank
    1 of the latest “[GAME] Showdown: _” is at most 155 and it is not so that for some move, blank
    2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10” and the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” is at most 83 and blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 199 and the
    length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 13 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3 and n is
    over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and
    n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is
    not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 155 and
    blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the latest “[GAME] Player
    _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 67 and item
    n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and item n minus 1
    of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
    253 and the last of blank 2 of the latest “[GAME] Player _ -> _” is “call” and word is “bet”
    and n is over the last of blank 1 of the latest “[GAME] Showdown: _” and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 104
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is at most 1 and blank 1 of the
    latest “[GAME] You are Player _ in a” is at most blank 1 of the latest “[Player _] [_ _]” and
    the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is over 96 and n divides
    blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and twice n is
    over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n
    minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 5 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is at most 152 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” for 1
    minus the side to move is over 80
  - word is “bet” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most 2 and for some move, blank 2 of the latest “[GAME] Showdown: _ beats _.
    Pot _ → Player _. (Bankrolls” is not “10” and the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 98 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is
    at most 83 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is not 199 and the length of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 13 and what follows word in blank 2 of the latest “[GAME] Player _ ->
    _” for the side to move is not 3 and n is over blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” for n and n plus blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is not 155 and n minus blank 2 of the latest
    “[GAME] Player 1 -> played _” for word is not 155 and blank 3 of the latest “[Player _] [_ _]”
    for n is at most blank 3 of the latest “[GAME] Player _ -> [_ _]” for n and item n of blank 2
    of the latest “[GAME] Player _ -> _” is not 67 and item n minus 1 of blank 2 of the latest run
    of “[GAME] Player _ -> _” is not 38 and item n minus 1 of blank 1 of the latest “[GAME]
    Showdown: _” is not 79 and n plus the length of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 150 and the first half of item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “16” and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 253 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 153 and what follows word
    in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is over 88 and n
    minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at
    most 2
It is also legal when blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 45 and
blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” and the length of blank 2 of the latest run of “[GAME]
Player _ -> _” is not 4 and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 98
and n is at most 150 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0:_,” is 155 and n plus blank 3 of the latest “[Player _] [_ _]” is over 54 and n plus
the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 162 and n plus blank 2 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
238.
It is also legal when blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 45 and
the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 7 and blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is over 2
and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 162 and n plus the
length of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
the side to move is 150 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 238.
It is also legal when word is not among blank 2 of the latest run of “[GAME] Player _ -> _” and
blank 2 of the latest “[GAME] Player 1 -> played _” for word is over blank 3 of the latest “[Player
_] [_ _]” and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
for the side to move is 2 and n is not 0 and n is not 150 and n plus the last of blank 2 of the
latest “[GAME] Player _ -> _” is at most 162 and n plus blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 238.
It is also legal when word is not blank 2 of the latest “[Player _] [_ _]” for 1 minus the side to
move and the times n has been shown in “[GAME] Player _ -> [_ _]” is not 4 and blank 3 of the
latest “[Player _] [_ _]” for n is over blank 3 of the latest “[GAME] Player _ -> [_ _]” for n and
blank 1 of the latest “[Player _] [_ _]” is at most blank 3 of the latest “[GAME] Player _ -> [_
_]” for n.
It is also legal when blank 2 of the latest “[Player _] [_]” for 1 minus the side to move is not
“call” and the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
is 1.
It is also legal when word is “bet” and blank 3 of the latest “[Player _] [_ _]” for n is 45 and
blank 3 of the latest “[Player _] [_ _]” for n is over blank 3 of the latest “[GAME] Player _ -> [_
_]” for n.
It is also legal when n is 150 and word is “bet” and n minus blank 1 of the latest “[GAME] You are
Player _ in a” is 150 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
most 162 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” for the side to move is at most 238 and for some move, blank 2 of the latest “[GAME] Showdown: _
beats _. Pot _ → Player _. (Bankrolls” is not “10” and the last of blank 2 of the latest “[GAME]
Player _ -> _” is at most 98 and what follows word in blank 2 of the latest “[GAME] Player _ -> _”
is at most 83 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” for the side to move is not 199 and the length of blank 2 of the latest run of “[GAME]
Player _ -> _” is at most 13 and what follows word in blank 2 of the latest “[GAME] Player _ -> _”
for the side to move is not 3 and n is over blank 3 of the latest “[GAME] Showdown: _ beats _. Pot
_ → Player _. (Bankrolls” for n and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0:_,” is not 155 and n minus blank 2 of the latest “[GAME] Player 1 -> played
_” for word is not 155 and blank 3 of the latest “[Player _] [_ _]” for n is at most blank 3 of the
latest “[GAME] Player _ -> [_ _]” for n and item n of blank 2 of the latest “[GAME] Player _ -> _”
is not 67 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 38 and
item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is not 79 and n plus the length of
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
move is not 150 and the first half of item n minus 1 of blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” is not “16” and n plus the last of blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most
253 and the last of blank 2 of the latest “[GAME] Player _ -> _” is “call” and word is “bet” and n
is over the last of blank 1 of the latest “[GAME] Showdown: _” and n plus blank 4 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 104.
It is also legal when the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is 92
and twice n is at most what follows word in blank 2 of the latest “[GAME] Player _ -> _” and n plus
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 155 and n
plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 162.

[_], naming word, is legal when:
- one of these holds:
  - blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and word is
    “fold” and for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not “10” and word is “fold”
  - blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and
    the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 98 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 45 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 153 and word is “call” and some ordinary move is legal
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “check” and for some
    move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not
    “10” and word is “fold”
  - blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 19 and the place of the latest
    “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and the
    sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 196 and the sum of
    blank 1 of the latest “[GAME] Showdown: _” is at most 396 and word is “call”
  - word is what follows word in blank 1 of the latest run of “[GAME] Player 1 -> played _” and the
    side to move is “1” and the place of the latest “[Player _] [_]” is over the place of the
    latest “[GAME] Showdown: _”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/3")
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
        number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 45
        and number(latest(PLAYER_LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and len(listing(PLAYER_LINE, board, 1)) != 4
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and n <= 150
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) == 155
        and n + number(latest(LINE_2, board, 2)) > 54
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 238
    ):
        return True
    if (
        number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 45
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 7
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 2
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) == 150
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 238
    ):
        return True
    if (
        word not in listing(PLAYER_LINE, board, 1)
        and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > number(latest(LINE_2, board, 2))
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) == 2
        and n != 0
        and n != 150
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 238
    ):
        return True
    if (
        word != lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)
        and logged(PLAYER_LINE_2, board, 0, str(n)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) > number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(latest(LINE_2, board, 0)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
    ):
        return True
    if (
        lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) != "call"
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) == 1
    ):
        return True
    if (
        word == "bet"
        and number(lookup(LINE_2, board, 0, str(n), 2)) == 45
        and number(lookup(LINE_2, board, 0, str(n), 2)) > number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
    ):
        return True
    if (
        n == 150
        and word == "bet"
        and n - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) == 150
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 238
        and on_offer_3(board)
    ):
        return True
    if (
        sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) == 92
        and 2 * n <= number(after(items(latest(PLAYER_LINE, board, 1)), word))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
    ):
        return True
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and logged(LINE_2, board, 1, word) != 7
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 199
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and n != 0
        and n != 150
        and logged(PLAYER_LINE_2, board, 0, str(n)) != 4
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 16
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 162
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 3
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 238
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and (
            (
                word == "bet"
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)))
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
                and on_offer_1(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 196
                and number(latest(ROUND_LINE, board, 0)) > number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and number(latest(PLAYER_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and number(after(listing(PLAYER_LINE, board, 1), word)) != 16
                and word == "raise"
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
                and not on_offer_1(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 184
                and word == "bet"
                and str(n) not in items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 8
                and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 96
                and on_offer_2(board)
                and not on_offer_3(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 139
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and not divides(n, sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))))
            )
            or (
                logged(LINE_2, board, 1, word) <= 1
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 36
                and word == "raise"
                and divides(n, number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)))
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
                and not on_offer_1(board)
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "7"
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 90
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(LINE_2, board, 2)) <= number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 184
                and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) <= 2
                and len(listing(PLAYER_LINE, board, 1)) != 10
                and word == "raise"
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) > n
                and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) != 4
                and number(item(listing(LINE_2, board, 2), n)) != 4
                and n - number(last_item(items(latest(PLAYER_LINE, board, 1)))) != 69
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 101
                and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 4
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 111
                and word == "raise"
                and number(latest(ROUND_LINE, board, 0)) <= n
                and word != item(listing(PLAYER_LINE, board, 1), n)
                and n <= number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 2))
                and n + number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 25
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
            )
            or (
                logged(LINE_2, board, 1, word) == 1
                and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and word == "bet"
                and n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
            )
            or (
                side_of(board) == "0"
                and number(latest(LINE_2, board, 2)) != 19
                and word == "bet"
                and n != 152
                and on_offer_3(board)
            )
            or (
                word != latest(LINE_2, board, 1)
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 182
                and n <= 151
                and on_offer_4(board)
            )
            or (
                word == "raise"
                and len(listing(PLAYER_LINE, board, 1)) <= n
                and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 9
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 16
                and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 155
                and on_offer_5(board)
            )
            or (
                word != latest(LINE_2, board, 1)
                and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > 7
                and sum(map(number, listing(PLAYER_LINE_2, board, 0))) <= 1
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) > 335
                and lookup(PLAYER_LINE_2, board, 0, side_of(board), 1) == "raise"
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 93
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > -98
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) == 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 182
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 53
                and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > 16
                and after(listing(LINE_2, board, 1), word) == ""
                and number(latest(LINE_3, board, 0)) <= number(latest(PLAYER_LINE, board, 0))
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
                and sum(map(number, listing(PLAYER_LINE, board, 1))) != 92
                and n != 25
                and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)))
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 155
                and not on_offer_3(board)
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) <= 1
                and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(LINE_2, board, 0))
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) > 96
                and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and 2 * n > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 5
                and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 152
                and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) > 80
            )
            or (
                word == "bet"
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 2
                and on_offer_6(board)
            )
        )
    )


def allows_2(board, word):
    return (
        (
            number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            and word == "fold"
            and on_offer_7(board)
        )
        or (
            latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "5"
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 45
            and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 153
            and word == "call"
            and on_offer_8(board)
        )
        or (
            number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and word == "check"
            and on_offer_7(board)
        )
        or (
            number(latest(PLAYER_LINE_2, board, 2)) <= 19
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 196
            and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 396
            and word == "call"
        )
        or (
            word == after(listing(PLAYER_PLAYED_LINE_2, board, 0), word)
            and side_of(board) == "1"
            and recency(LINE_3, board) > recency(SHOWDOWN_LINE, board)
        )
    )


def fits_1(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 1)))
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 40
        and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and recency(LINE_3, board) > recency(PLAYER_PLAYED_LINE, board)
        and sum(map(number, listing(PLAYER_LINE, board, 0))) != 2
        and word == "bet"
        and n != 1
        and str(n) not in items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))
        and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 8
        and n + number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 96
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and last_item(items(latest(PLAYER_LINE, board, 1))) == "call"
        and word == "bet"
        and n > number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 104
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and side_of(board) == "0"
        and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > number(latest(PLAYER_LINE_2, board, 2))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 129
        and n != 152
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 19
        and number(latest(PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and word == "raise"
        and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
        and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 16
        and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 155
        and n + number(lookup(LINE_2, board, 0, side_of(board), 2)) != 9
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 98
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 83
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 199
        and len(listing(PLAYER_LINE, board, 1)) <= 13
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 155
        and n - number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 155
        and number(lookup(LINE_2, board, 0, str(n), 2)) <= number(lookup(PLAYER_LINE_2, board, 0, str(n), 2))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 67
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 38
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) != 79
        and n + len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))[0] != "16"
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 253
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 153
        and number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) > 88
        and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 2
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, word):
    return latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "10" and word == "fold"


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_8(board):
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
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 232)]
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
