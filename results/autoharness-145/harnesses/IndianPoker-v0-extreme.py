"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66
- the sum of blank 1 of the latest “[GAME] Showdown: _” is at most 407
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is not 200
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25
- n is not 0
- n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
  the side to move
- n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at
  most 354
- item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 56
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” is not “2”
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170
- n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 161
- n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 153
- item n of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 10
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is not 1
- n minus the last of blank 1 of the latest “[GAME] Showdown: _” is over -197
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4
- n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
  side to move is at most 228
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is
  at most 191
- n plus item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is at most 200
- one of these holds:
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and for some
    move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25 and n is not 0 and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not 4
    and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” for n is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and item
    n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus the last of blank 2
    of the latest “[GAME] Player _ -> _” is at most 165 and n plus the length of blank 2 of the
    latest run of “[GAME] Player _ -> _” is at most 161 and item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 10 and item n
    minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is not “115” and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and n
    plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is at most 203 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _”
    for the side to move is not 1 and item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n plus what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at
    most 176 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet”
    and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “4” and
    word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over n and for some move, the last of blank 2 of the latest “[GAME] Player
    _ -> _” is at most 95 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is
    at most 66 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side
    to move is not 25 and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” for n is not 4 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 7 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 53 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165
    and n plus the length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161 and
    item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is not 10 and item n minus 1 of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is not “115” and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” is not 4 and n plus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 203 and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 1 and item
    n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 198 and n plus what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” for 1 minus the side to move is at most 176 and the side to move is “1”
    and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not
    101 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “bet” and the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    over n
  - blank 2 of the latest “[GAME] Player 1 -> played _” is at most 11 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” is at most 2 and the last of blank 1 of the latest
    “[GAME] Showdown: _” is at most 131 and word is “raise” and n divides blank 1 of the latest
    “[GAME] You are Player _ in a” and n is at most blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” and the times n has been shown in “[GAME] Player _ -> _” is
    not 8 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not 98 and
    it is not so that for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 95 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and
    what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not
    25 and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” for n is not 4 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for n is not 7 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n
    plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and n plus the
    length of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161 and item n of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is not 10 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is not “115” and item n minus 1 of blank 2 of the latest “[GAME]
    Player _ -> _” is not 4 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 203 and item n minus 1 of blank 2
    of the latest “[GAME] Player _ -> _” for the side to move is not 1 and item n minus 1 of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
    move is at most 198 and n plus what follows word in blank 2 of the latest “[GAME] Player _ ->
    _” for 1 minus the side to move is at most 176 and the last of blank 2 of the latest “[GAME]
    Player _ -> _” is 0 and word is “bet” and n divides blank 1 of the latest “[GAME] You are
    Player _ in a” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over n
  - word is “raise” and n divides blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
    at most 155 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 156 and for some move, the last of blank 2 of
    the latest “[GAME] Player _ -> _” is at most 95 and what follows word in blank 2 of the latest
    “[GAME] Player _ -> _” is at most 66 and what follows word in blank 2 of the latest “[GAME]
    Player _ -> _” for the side to move is not 25 and n is not 0 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not 4 and the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 7 and item
    n of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 53 and n plus the last of blank 2 of the latest “[GAME]
    Player _ -> _” is at most 165 and n plus the length of blank 2 of the latest run of “[GAME]
    Player _ -> _” is at most 161 and item n of blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0: _” for the side to move is not 10 and item n minus 1 of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “115” and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and n plus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at
    most 203 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to
    move is not 1 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 198 and n plus what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at most 176 and
    blank 1 of the latest “[Player _] [_]” is over blank 1 of the latest “[GAME] You are Player _
    in a” and word is “raise” and it is not so that n divides the last of blank 2 of the latest
    “[GAME] Player _ -> _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ ->
    _” is at most 155
  - blank 1 of the latest “[Player _] [_]” is 0 and the length of blank 2 of the latest “[GAME]
    Player _ -> _” is 2 and word is “raise” and n plus blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 185 and n plus the sum of blank 2 of the
    latest run of “[GAME] Player 1 -> played _” is at most 99
  - the times word has been shown in “[Player _] [_ _]” is not 5 and blank 1 of the latest “Your
    opponent's card is: _” is not “4” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is not 110 and blank 1 of the latest “[GAME] ### Round _/25” is not 14
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is over 1 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 173 and word is
    “raise” and n is not among blank 1 of the latest “[GAME] Showdown: _” and n divides the last of
    blank 1 of the latest “[GAME] Showdown: _” and item n of blank 1 of the latest run of “- _” is
    not “card” and n minus blank 3 of the latest “[Player _] [_ _]” is not 13 and n plus blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 197 and n
    plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 99 and it is
    not so that for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most
    95 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25 and
    n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    for n is not 4 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for n is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and n plus the length of
    blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    10 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not “115” and item n minus 1 of blank 2 of the latest “[GAME] Player _ ->
    _” is not 4 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is not 1 and item n minus 1 of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 198 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” for 1
    minus the side to move is at most 176 and blank 1 of the latest “[Player _] [_]” is over blank
    1 of the latest “[GAME] You are Player _ in a” and word is “raise” and it is not so that n
    divides the last of blank 2 of the latest “[GAME] Player _ -> _” and n plus the sum of blank 2
    of the latest run of “[GAME] Player _ -> _” is at most 155
  - blank 3 of the latest “[Player _] [_ _]” is not 95 and the place of the latest “[GAME] Player _
    -> [_ _]” is at most the place of the latest “[GAME] Showdown: _” and word is “bet” and n plus
    the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    is at most 203 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 98
  - blank 1 of the latest “Your opponent's card is: _” is not “10” and blank 1 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “j” and the place of the
    latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1 -> played _” and
    the sum of blank 3 of the latest run of “[Player _] [_ _]” is over 7 and blank 3 of the latest
    “[Player _] [_ _]” for 1 minus the side to move is not 7 and word is “bet” and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most n and twice n is
    over the last of blank 1 of the latest “[GAME] Showdown: _” and n minus the length of blank 1
    of the latest run of “[Player _] [_ _]” is not 153
  - word is among blank 2 of the latest “[GAME] Player _ -> _” and the sum of blank 1 of the latest
    “[GAME] Showdown: _” is at most 372 and word is “raise” and n divides blank 1 of the latest
    “[Player _] [_ _]” and twice n is over blank 3 of the latest “[Player _] [_ _]” and twice n is
    at most the last of blank 1 of the latest “[GAME] Showdown: _” and n plus blank 1 of the latest
    “[GAME] ### Round _/25” is not 14 and n minus blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to move is at most 14
  - the times word has been shown in “[GAME] Player 1 -> played _” is 3 and the length of blank 1
    of the latest run of “[GAME] Player _ -> _” is at most 2 and blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 184 and word is “raise” and n
    minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 4
    and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    is at most 156 and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not
    93
  - blank 1 of the latest “Your opponent's card is: _” is not “7” and word is “raise” and n is at
    most 20 and for some move, the last of blank 2 of the latest “[GAME] Player _ -> _” is at most
    95 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25 and
    n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
    for n is not 4 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for n is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is
    not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and n plus the length of
    blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161 and item n of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    10 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not “115” and item n minus 1 of blank 2 of the latest “[GAME] Player _ ->
    _” is not 4 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 203 and item n minus 1 of blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is not 1 and item n minus 1 of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is
    at most 198 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” for 1
    minus the side to move is at most 176 and word is among blank 2 of the latest “[GAME] Player _
    -> _” and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    20 and word is “raise” and n is at most 20
  - word is not among blank 2 of the latest run of “[Player _] [_ _]” and n is at most twice blank
    3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and for some move,
    the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and what follows word in blank 2 of
    the latest “[GAME] Player _ -> _” for the side to move is not 25 and n is not 0 and blank 3 of
    the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n is not 4 and the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    n is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus the last of blank 2 of
    the latest “[GAME] Player _ -> _” is at most 165 and n plus the length of blank 2 of the latest
    run of “[GAME] Player _ -> _” is at most 161 and item n of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 10 and item n minus 1
    of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
    “115” and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and n plus
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 203 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for
    the side to move is not 1 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n plus what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at most
    176 and the times word has been shown in “[Player _] [_ _]” is 0 and blank 1 of the latest
    “[Player _] [_ _]” is 0 and n is over twice blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” and n is at most twice blank 3 of the latest “[GAME] Showdown:
    _ beats _. Pot _ → Player _. (Bankrolls”
  - the times word has been shown in “[GAME] Player 1 -> played _” is 4 and blank 2 of the latest
    “[Player _] [_]” is “call” and it is not so that n divides blank 4 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n divides blank 1 of the latest “[GAME]
    Player _ -> _”
  - n is 155 and n is at most blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls”
It is also legal when blank 1 of the latest “[GAME] ### Round _/25” is not 5 and the times word has
been shown in “[GAME] Player _ -> [_ _]” is not 6 and blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0:_,” is not 197 and blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0:_,” is not 173 and the sum of blank 3 of the latest run of
“[GAME] Player _ -> [_ _]” is at most 84 and what follows word in blank 2 of the latest “[GAME]
Player _ -> _” is at most 66 and the length of blank 2 of the latest “[GAME] Player _ -> _” for the
side to move is 2 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
side to move is not 25 and blank 1 of the latest “[GAME] ### Round _/25” is over n and word is not
item n of blank 1 of the latest run of “[GAME] Player 1 -> played _” and the times n has been shown
in “[GAME] Player _ -> [_ _]” is not 4 and n is not blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0:_,” for the side to move and n divides the length of blank 2 of the
latest “[GAME] Player _ -> _” for the side to move and item n of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 1 and n minus the
last of blank 1 of the latest “[GAME] Showdown: _” is over -197 and n plus item n minus 1 of blank
4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
is at most 200 and it is not so that for some move, the last of blank 2 of the latest “[GAME]
Player _ -> _” is at most 95 and what follows word in blank 2 of the latest “[GAME] Player _ -> _”
is at most 66 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to
move is not 25 and n is not 0 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
_. (Bankrolls” for n is not 4 and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _
→ Player _. (Bankrolls P0: _” for n is not 7 and item n of blank 2 of the latest “[GAME] Player _
-> _” is not 4 and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 53 and n plus
the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and n plus the length of
blank 2 of the latest run of “[GAME] Player _ -> _” is at most 161 and item n of blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 10
and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” is not “115” and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 4 and
n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
side to move is at most 203 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for
the side to move is not 1 and item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot
_ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n plus what follows word in
blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at most 176 and the
side to move is “1” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” is not 101 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is
“bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” is over n.
It is also legal when the times word has been shown in “[Player _] [_ _]” is not 2 and blank 2 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 126 and blank 1 of
the latest “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0: _” and blank 1 of the latest “[GAME] Player _ -> _” is at most
blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and what follows
word in blank 2 of the latest run of “[GAME] Player _ -> _” is at most 14 and the last of blank 1
of the latest “Your opponent's card is: _” is at most 7 and the last of blank 2 of the latest
“[GAME] Player _ -> _” is at most 95 and what follows word in blank 2 of the latest “[GAME] Player
_ -> _” is at most 66 and the length of blank 2 of the latest “[GAME] Player _ -> _” for the side
to move is 2 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to
move is not 25 and it is not so that n divides blank 1 of the latest “[GAME] Player _ -> [_ _]” and
n divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n is
not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
to move and n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0:_,” is over -44 and n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0:_,” is at most 354 and the first half of item n of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “2” and n plus the last of blank 2 of
the latest “[GAME] Player _ -> _” is at most 170 and n plus what follows word in blank 2 of the
latest “[GAME] Player _ -> _” is at most 161 and n minus the last of blank 1 of the latest “[GAME]
Showdown: _” is over -197 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not
4 and n minus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 2 and n plus blank 2 of the latest “[GAME] Player
_ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 228 and n plus the
last of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at most 191
and n plus item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 200.
It is also legal when word is not among blank 2 of the latest run of “[GAME] Player _ -> _” and
blank 2 of the latest “[GAME] Player 1 -> played _” for word is not 5 and blank 3 of the latest
“[GAME] Player _ -> [_ _]” is at most 4 and the place of the latest “[Player _] [_ _]” is over the
place of the latest “[Player _] [_]” and the last of blank 4 of the latest “[GAME] Player _ folded.
Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 200 and n is over twice blank 3 of
the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n is not blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move and n plus
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 354
and the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” is not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is
at most 170 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most
161 and n is at most twice blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for 1 minus the side to move and n plus blank 2 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 228 and n plus the last
of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is at most 191 and n
plus item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” for the side to move is at most 200.
It is also legal when word is not blank 2 of the latest “[GAME] Player _ -> [_ _]” and blank 3 of
the latest “[GAME] Player _ -> [_ _]” is at most 15 and the last of blank 4 of the latest “[GAME]
Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 200 and it is not
so that n divides blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls”
and n divides blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
for the side to move and n plus blank 1 of the latest “[Player _] [_ _]” is at most 156 and n plus
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 354
and n minus the last of blank 1 of the latest “Your opponent's card is: _” is over 145 and n plus
the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 170 and n plus what follows
word in blank 2 of the latest “[GAME] Player _ -> _” is at most 161 and n minus the sum of blank 2
of the latest run of “[GAME] Player 1 -> played _” is at most 153 and n plus blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 228
and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is
at most 191 and n plus item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” for the side to move is at most 200.
It is also legal when the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and
what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 66 and what follows
word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 25 and twice n is
at most blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and the
times n has been shown in “[Player _] [_]” is at most 1 and twice n is over the sum of blank 2 of
the latest run of “[GAME] Player _ -> _” and n is not blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move and the first half of item n of
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “2” and n
minus the last of blank 1 of the latest “[GAME] Showdown: _” is over -197 and n is at most twice
blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the
side to move and n plus item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
Player _. (Bankrolls P0: _” for the side to move is at most 200.
It is also legal when the times word has been shown in “[Player _] [_ _]” is not 2 and the last of
blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and what follows word in blank 2 of the
latest “[GAME] Player _ -> _” is at most 66 and what follows word in blank 2 of the latest “[GAME]
Player _ -> _” for the side to move is not 25 and the last of blank 4 of the latest “[GAME] Player
_ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 149 and n is not 0
and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most n
and n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” and it is not so that n divides the last of blank 1 of the latest “Your
opponent's card is: _” and n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
_. (Bankrolls P0:_,” for the side to move and n plus what follows word in blank 2 of the latest run
of “[GAME] Player _ -> _” is over 151 and n plus the last of blank 2 of the latest “[GAME] Player _
-> _” is at most 170 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _”
is at most 161 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 228 and n plus the last of blank 2 of the latest
“[GAME] Player _ -> _” for 1 minus the side to move is at most 191 and n plus item n minus 1 of
blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to
move is at most 200.
It is also legal when the times word has been shown in “[Player _] [_ _]” is at most 2 and the last
of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and what follows word in blank 2 of
the latest “[GAME] Player _ -> _” for the side to move is not 25 and it is not so that n divides
the length of blank 2 of the latest run of “[GAME] Player _ -> _” and item n of blank 2 of the
latest run of “[GAME] Player 1 -> played _” is 101.

[_], naming word, is legal when:
- the last of blank 1 of the latest “[GAME] Showdown: _” is at most 197
- one of these holds:
  - word is “fold” and for some move, the sum of blank 1 of the latest run of “[GAME] Player _ ->
    _” is not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 200 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 200 and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is at most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and word is “fold”
  - word is not “call” and for some move, the sum of blank 1 of the latest run of “[GAME] Player _
    -> _” is not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is not 200 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is
    not “call”
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “a” and
    blank 1 of the latest “[GAME] ### Round _/25” is not 4 and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and the sum of blank 1 of the latest run of “[Player _] [_ _]” is
    not 2 and the place of the latest “[GAME] Player _ -> _” is over the place of the latest
    “[Player _] [_ _]” and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is not 98
    and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is at most 197 and blank 3 of the latest “[Player _] [_ _]” for the side to move is not 19
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the
    side to move is not 104 and word is “call” and some ordinary move is legal
  - blank 1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “7” and
    blank 3 of the latest “[Player _] [_ _]” is not 15 and word is “call” and for some move, the
    sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not 4 and blank 3 of the latest
    “[Player _] [_ _]” is not 19 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 25
    and the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME]
    Player 1 -> played _” and the length of blank 1 of the latest run of “[GAME] Player 1 -> played
    _” is not 3 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is at most 191 and word is “call”
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and blank
    1 of the latest “[Player _] [_]” is 0 and word is “call” and it is not so that for some move,
    the sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not 4 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and the last of
    blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - word is not “call” and for some move, the sum of blank 1 of the latest run of “[GAME] Player _
    -> _” is not 4 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is over 198 and blank 1 of the latest “[GAME] You are Player _ in a” is at most blank 3
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and word is not
    “call”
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
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/25")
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
        number(latest(ROUND_LINE, board, 0)) != 5
        and logged(PLAYER_LINE_2, board, 1, word) != 6
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 197
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 173
        and sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 84
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and len(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) == 2
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and number(latest(ROUND_LINE, board, 0)) > n
        and word != item(listing(PLAYER_PLAYED_LINE, board, 0), n)
        and logged(PLAYER_LINE_2, board, 0, str(n)) != 4
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and divides(n, len(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))))
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 1
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -197
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
        and not on_offer_2(board)
    ):
        return True
    if (
        logged(LINE_2, board, 1, word) != 2
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 126
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and number(latest(PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 0))
        and number(after(listing(PLAYER_LINE, board, 1), word)) <= 14
        and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) <= 7
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and len(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) == 2
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and not divides(n, number(latest(PLAYER_LINE_2, board, 0)))
        and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > -44
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 354
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 161
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -197
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n - sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 2
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 228
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 191
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
    ):
        return True
    if (
        word not in listing(PLAYER_LINE, board, 1)
        and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) != 5
        and number(latest(PLAYER_LINE_2, board, 2)) <= 4
        and recency(LINE_2, board) > recency(LINE_3, board)
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and n > 2 * number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 354
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 161
        and n <= 2 * number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1))
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 228
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 191
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
    ):
        return True
    if (
        word != latest(PLAYER_LINE_2, board, 1)
        and number(latest(PLAYER_LINE_2, board, 2)) <= 15
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)))
        and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)))
        and n + number(latest(LINE_2, board, 0)) <= 156
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 354
        and n - number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) > 145
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 153
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 228
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 191
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
    ):
        return True
    if (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and 2 * n <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
        and logged(LINE_3, board, 0, str(n)) <= 1
        and 2 * n > sum(map(number, listing(PLAYER_LINE, board, 1)))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -197
        and n <= 2 * number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 2))
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
    ):
        return True
    if (
        logged(LINE_2, board, 1, word) != 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 149
        and n != 0
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= n
        and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
        and not divides(n, number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(after(listing(PLAYER_LINE, board, 1), word)) > 151
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 161
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 228
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 191
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
    ):
        return True
    if (
        logged(LINE_2, board, 1, word) <= 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and not divides(n, len(listing(PLAYER_LINE, board, 1)))
        and number(item(listing(PLAYER_PLAYED_LINE, board, 1), n)) == 101
    ):
        return True
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 354
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 56
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 170
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 161
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 153
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n)) != 10
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 1
        and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > -197
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 228
        and n + number(last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)))) <= 191
        and n + number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 200
        and (
            (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and on_offer_1(board)
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "4"
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_2(board)
            )
            or (
                number(latest(PLAYER_PLAYED_LINE, board, 1)) <= 11
                and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 2
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 131
                and word == "raise"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and logged(PLAYER_LINE, board, 0, str(n)) != 8
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) != 98
                and not on_offer_1(board)
            )
            or (
                word == "raise"
                and divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 2)))
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 155
                and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 156
                and on_offer_3(board)
            )
            or (
                number(latest(LINE_3, board, 0)) == 0
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and word == "raise"
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 185
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 99
            )
            or (
                logged(LINE_2, board, 1, word) != 5
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "4"
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 110
                and number(latest(ROUND_LINE, board, 0)) != 14
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) > 1
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 173
                and word == "raise"
                and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
                and divides(n, number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))))
                and item(listing(LINE, board, 0), n) != "card"
                and n - number(latest(LINE_2, board, 2)) != 13
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 197
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
                and not on_offer_3(board)
            )
            or (
                number(latest(LINE_2, board, 2)) != 95
                and recency(PLAYER_LINE_2, board) <= recency(SHOWDOWN_LINE, board)
                and word == "bet"
                and n + sum(map(number, items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 203
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 98
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "10"
                and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "j"
                and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and sum(map(number, listing(LINE_2, board, 2))) > 7
                and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != 7
                and word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= n
                and 2 * n > number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and n - len(listing(LINE_2, board, 0)) != 153
            )
            or (
                word in items(latest(PLAYER_LINE, board, 1))
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 372
                and word == "raise"
                and divides(n, number(latest(LINE_2, board, 0)))
                and 2 * n > number(latest(LINE_2, board, 2))
                and 2 * n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and n + number(latest(ROUND_LINE, board, 0)) != 14
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) <= 14
            )
            or (
                logged(PLAYER_PLAYED_LINE, board, 0, word) == 3
                and len(listing(PLAYER_LINE, board, 0)) <= 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 184
                and word == "raise"
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 4
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 156
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) != 93
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "7"
                and word == "raise"
                and n <= 20
                and on_offer_4(board)
            )
            or (
                word not in listing(LINE_2, board, 1)
                and n <= 2 * number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
                and on_offer_5(board)
            )
            or (
                logged(PLAYER_PLAYED_LINE, board, 0, word) == 4
                and latest(LINE_3, board, 1) == "call"
                and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and divides(n, number(latest(PLAYER_LINE, board, 0)))
            )
            or (n == 155 and n <= number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)))
        )
    )


def allows_2(board, word):
    return (
        number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 197
        and (
            (word == "fold" and on_offer_6(board))
            or (word != "call" and on_offer_7(board))
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "a"
                and number(latest(ROUND_LINE, board, 0)) != 4
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(LINE_2, board, 0))) != 2
                and recency(PLAYER_LINE, board) > recency(LINE_2, board)
                and sum(map(number, listing(PLAYER_LINE, board, 1))) != 98
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 197
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 19
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) != 104
                and word == "call"
                and on_offer_8(board)
            )
            or (
                latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "7"
                and number(latest(LINE_2, board, 2)) != 15
                and word == "call"
                and on_offer_9(board)
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 0
                and number(latest(LINE_3, board, 0)) == 0
                and word == "call"
                and not on_offer_7(board)
            )
            or (word != "call" and on_offer_10(board))
        )
    )


def fits_1(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and side_of(board) == "1"
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 101
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and number(latest(LINE_3, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and word == "raise"
        and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
        and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 155
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and word in items(latest(PLAYER_LINE, board, 1))
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) == 20
        and word == "raise"
        and n <= 20
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 66
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 25
        and n != 0
        and number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2)) != 4
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 3)))) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 4
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 53
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n + len(listing(PLAYER_LINE, board, 1)) <= 161
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n)) != 10
        and item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1) != "115"
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 4
        and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 203
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 1
        and number(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n - 1)) <= 198
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), word)) <= 176
        and logged(LINE_2, board, 1, word) == 0
        and number(latest(LINE_2, board, 0)) == 0
        and n > 2 * number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and n <= 2 * number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word):
    return (
        sum(map(number, listing(PLAYER_LINE, board, 0))) != 4
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 200
        and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_7(board, word):
    return (
        sum(map(number, listing(PLAYER_LINE, board, 0))) != 4
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_9(board, word):
    return (
        sum(map(number, listing(PLAYER_LINE, board, 0))) != 4
        and number(latest(LINE_2, board, 2)) != 19
        and number(latest(PLAYER_LINE_2, board, 2)) <= 25
        and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 3
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 191
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(fits_9(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_10(board, word):
    return (
        sum(map(number, listing(PLAYER_LINE, board, 0))) != 4
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 198
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
        and word != "call"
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
