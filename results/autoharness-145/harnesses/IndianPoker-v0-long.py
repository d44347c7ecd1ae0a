"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- the length of blank 2 of the latest run of “[GAME] Player _ -> _” is not 15
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
  to move is not 200
- the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
- n is not 0
- blank 3 of the latest “[Player _] [_ _]” for n is not 88
- the times n has been shown in “[Player _] [_ _]” is not 7
- the times n has been shown in “[Player _] [_]” is not 11
- the times n has been shown in “[GAME] Player _ -> [_ _]” is not 10
- n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
  P0: _” is not 150
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” is not “2”
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 168
- the first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
  (Bankrolls P0: _” for the side to move is not “3”
- n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
  the side to move is over -192
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 31
- one of these holds:
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and for some
    move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has been
    shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _”
    is not 80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus
    blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first
    half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 166 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17
    and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is not 150 and the place of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over the place of the latest “[GAME] Player 1 -> played _” and word is
    “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is not 2
  - word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over n and for some move, the last of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not
    0 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n
    is not 42 and the times n has been shown in “[Player _] [_ _]” is not 7 and item n of blank 2
    of the latest “[GAME] Player _ -> _” is not 80 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” for n is not 88 and n plus blank 3 of the latest “[GAME] Player _ -> [_ _]” is
    at most 318 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over -192 and the first half of item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “2” and n plus the last of blank 2
    of the latest “[GAME] Player _ -> _” is at most 166 and item n minus 1 of blank 2 of the latest
    run of “[GAME] Player _ -> _” is not 17 and item n minus 1 of blank 2 of the latest “[GAME]
    Player _ -> _” is not 80 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is
    not 29 and n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 150 and blank 1 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “9” and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is 0 and word is “bet” and it is not so that n divides blank 1 of
    the latest “[GAME] You are Player _ in a” and the last of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n
  - the times word has been shown in “[Player _] [_ _]” is not 5 and word is “raise” and it is not
    so that n divides the sum of blank 1 of the latest run of “[GAME] Player _ -> _” and n plus the
    sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 99 and for some move,
    the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has been shown in
    “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not
    80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus blank
    3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first half of
    item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
    not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and
    item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17 and item n
    minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1 of blank 2
    of the latest “[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    not 150 and the place of the latest “[GAME] Showdown: _” is at most the place of the latest
    “[GAME] Player 1 -> played _” and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is 0 and word is “raise” and it is not so that n
    divides the last of blank 2 of the latest “[GAME] Player _ -> _” and n plus the sum of blank 2
    of the latest run of “[GAME] Player _ -> _” is at most 99
  - blank 1 of the latest “Your opponent's card is: _” is not “3” and the times word has been shown
    in “[Player _] [_ _]” is not 8 and blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 91
    and the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME]
    Player 1 -> played _” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is at most 191 and what follows word in blank 2 of the latest run of “[Player
    _] [_ _]” is not “bet” and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
    not 95 and word is “raise” and n is over blank 4 of the latest “[GAME] Showdown: _ beats _. Pot
    _ → Player _. (Bankrolls” and the times n has been shown in “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is at most 2 and blank 3 of the latest “[Player _] [_ _]” for n is
    not 79 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for n is not 188 and n plus blank 1 of the latest “[GAME] ### Round _/15” is not 11 and n minus
    blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 13
    and n minus the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 2 and n
    plus the length of blank 1 of the latest run of “[GAME] Player _ -> _” is not 10 and n plus the
    sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” is not 101 and n plus the sum
    of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 101 and n minus the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -194
    and n plus the sum of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 202
  - word is “bet” and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” for the side to move is at most 101 and n plus blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to
    move is at most 200 and for some move, the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not 0
    and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is
    not 42 and the times n has been shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of
    the latest “[GAME] Player _ -> _” is not 80 and item n of blank 2 of the latest “[GAME] Player
    _ -> _” for n is not 88 and n plus blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most
    318 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
    _” is over -192 and the first half of item n of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is not “2” and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 166 and item n minus 1 of blank 2 of the latest run of
    “[GAME] Player _ -> _” is not 17 and item n minus 1 of blank 2 of the latest “[GAME] Player _
    -> _” is not 80 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 29
    and n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 150 and the side to move is “1” and blank
    1 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “10” and the
    last of blank 1 of the latest run of “[GAME] Player _ -> [_ _]” is not “0” and word is “bet”
    and n is at most 99
  - blank 2 of the latest “[GAME] Player 1 -> played _” is at most 4 and the length of blank 2 of
    the latest run of “[GAME] Player _ -> _” is 2 and blank 2 of the latest “[GAME] Player 1 ->
    played _” for word is over 5 and word is “raise” and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
  - blank 1 of the latest “Your opponent's card is: _” is not “j” and word is not what follows word
    in blank 2 of the latest run of “[Player _] [_ _]” and blank 2 of the latest “[GAME] Player 1
    -> played _” is at most 8 and the place of the latest “[GAME] Player _ -> _” is over the place
    of the latest “[GAME] Player 1 -> played _” and what follows word in blank 1 of the latest run
    of “[GAME] Player 1 -> played _” is not “” and the times word has been shown in “[Player _] [_
    _]” is at most 5 and blank 2 of the latest “[Player _] [_]” for 1 minus the side to move is
    “fold” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for 1 minus the side to move is not 99 and word is “raise” and n minus the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 14 and n minus
    the last of blank 1 of the latest “[GAME] Showdown: _” is not 87
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is
    over 105 and word is “raise” and n is not 152 and n plus blank 3 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 156 and it is not so that for some
    move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has been
    shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _”
    is not 80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus
    blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first
    half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 166 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17
    and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is not 150 and the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is
    at most 7 and word is “raise” and n is the sum of blank 1 of the latest run of “[GAME] Player _
    -> _” and n is at most item n of blank 2 of the latest “[GAME] Player _ -> _” and n is at most
    the last of blank 1 of the latest “Your opponent's card is: _”
  - word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a” and for some
    move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has been
    shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _”
    is not 80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus
    blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first
    half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” is not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 166 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17
    and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1
    of blank 2 of the latest “[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is not 150 and the place of the latest “[GAME] Showdown: _” is over the place of the
    latest “[GAME] Player 1 -> played _” and the last of blank 1 of the latest “[GAME] Showdown: _”
    is at most 59 and word is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in
    a”
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is not 1 and blank 2 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 105 and the place of the
    latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and
    the last of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is over 17 and
    word is “raise” and n is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” and the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most n
    and twice n is at most the sum of blank 1 of the latest “[GAME] Showdown: _”
  - blank 2 of the latest “[Player _] [_]” is “call” and the length of blank 1 of the latest run of
    “[GAME] Player _ -> _” is not 1 and the sum of blank 2 of the latest run of “[GAME] Player 1 ->
    played _” is over 245 and blank 3 of the latest “[Player _] [_ _]” for the side to move is over
    23 and word is blank 2 of the latest “[Player _] [_ _]” for 1 minus the side to move and n is
    at most the last of blank 1 of the latest “[GAME] Showdown: _”
  - the times word has been shown in “[GAME] Player 1 -> played _” is at most 1 and blank 3 of the
    latest “[GAME] Player _ -> [_ _]” is at most 20 and word is “bet” and n is at most the last of
    blank 1 of the latest “[GAME] Showdown: _” and it is not so that for some move, the last of
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
    to move is at most 198 and n is not 0 and blank 2 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” for n is not 42 and the times n has been shown in “[Player _] [_
    _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n of
    blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus blank 3 of the latest
    “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first half of item n of blank
    4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “2” and n
    plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and item n minus 1
    of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17 and item n minus 1 of blank 2
    of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1 of blank 2 of the latest
    “[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 150 and the
    place of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the
    place of the latest “[GAME] Player 1 -> played _” and word is “bet” and n divides blank 1 of
    the latest “[GAME] You are Player _ in a” and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” is over n and n plus the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not 2
  - n is 1 and word is “raise” and for some move, the last of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 198 and n is not
    0 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n
    is not 42 and the times n has been shown in “[Player _] [_ _]” is not 7 and item n of blank 2
    of the latest “[GAME] Player _ -> _” is not 80 and item n of blank 2 of the latest “[GAME]
    Player _ -> _” for n is not 88 and n plus blank 3 of the latest “[GAME] Player _ -> [_ _]” is
    at most 318 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is over -192 and the first half of item n of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not “2” and n plus the last of blank 2
    of the latest “[GAME] Player _ -> _” is at most 166 and item n minus 1 of blank 2 of the latest
    run of “[GAME] Player _ -> _” is not 17 and item n minus 1 of blank 2 of the latest “[GAME]
    Player _ -> _” is not 80 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is
    not 29 and n minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 150 and the length of blank 1 of the
    latest run of “[GAME] Player 1 -> played _” is at most 7 and word is “raise” and n is the sum
    of blank 1 of the latest run of “[GAME] Player _ -> _” and n is at most item n of blank 2 of
    the latest “[GAME] Player _ -> _” and n is at most the last of blank 1 of the latest “Your
    opponent's card is: _”
  - the place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1
    -> played _” and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” is at most 100 and word is “bet” and n is among blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n is not among blank 1 of the latest “[GAME]
    Showdown: _”
It is also legal when blank 1 of the latest “[GAME] ### Round _/15” is not 4 and n is over what
follows word in blank 2 of the latest “[GAME] Player _ -> _” and the first half of item n of blank
4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is “2”.
It is also legal when blank 2 of the latest “[GAME] Player 1 -> played _” for word is at most 23
and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and blank 4 of the
latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 200
and it is not so that n divides blank 2 of the latest “[GAME] Player 1 -> played _” for word and n
minus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:
_” is 150 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 168.
It is also legal when the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 29
and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
to move is not 200 and n is over blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
_. (Bankrolls” and blank 2 of the latest “[Player _] [_]” for n is not “fold” and the times n has
been shown in “[GAME] Player _ -> [_ _]” is not 10 and the times n has been shown in “[Player _] [_
_]” is over 4.
It is also legal when word is “raise” and n minus blank 1 of the latest “[GAME] ### Round _/15” is
1 and for some move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has
been shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ ->
_” is not 80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus
blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first half of
item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
“2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and item n
minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17 and item n minus 1 of
blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1 of blank 2 of the latest
“[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 150 and the place
of the latest “[GAME] Showdown: _” is at most the place of the latest “[GAME] Player 1 -> played _”
and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
to move is 0 and word is “raise” and it is not so that n divides the last of blank 2 of the latest
“[GAME] Player _ -> _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
at most 99.
It is also legal when the times word has been shown in “[GAME] Player _ -> [_ _]” is 12 and the
last of blank 2 of the latest “[GAME] Player _ -> _” is at most 95 and n is blank 1 of the latest
“[GAME] ### Round _/15”.
It is also legal when blank 1 of the latest “[GAME] ### Round _/15” is 13 and n is not 0 and the
first half of item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
P0: _” is not “2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most
168 and for some move, the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
(Bankrolls P0: _” for the side to move is at most 198 and n is not 0 and blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 42 and the times n has
been shown in “[Player _] [_ _]” is not 7 and item n of blank 2 of the latest “[GAME] Player _ ->
_” is not 80 and item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 88 and n plus
blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most 318 and n minus blank 2 of the latest
“[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over -192 and the first half of
item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not
“2” and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 166 and item n
minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is not 17 and item n minus 1 of
blank 2 of the latest “[GAME] Player _ -> _” is not 80 and item n minus 1 of blank 2 of the latest
“[GAME] Player _ -> _” is not 29 and n minus the last of blank 4 of the latest “[GAME] Player _
folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to move is not 150 and the place
of the latest “[GAME] Showdown: _” is at most the place of the latest “[GAME] Player 1 -> played _”
and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
to move is 0 and word is “raise” and it is not so that n divides the last of blank 2 of the latest
“[GAME] Player _ -> _” and n plus the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is
at most 99.

[_], naming word, is legal when:
- the last of blank 1 of the latest “[GAME] Showdown: _” is at most 199
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side
  to move is at most 193
- one of these holds:
  - word is “fold” and for some move, the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and word is
    “fold”
  - word is “check” and for some move, the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200 and the last of
    blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is “check”
  - blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and blank
    1 of the latest “Your opponent's card is: _” is not “3” and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and the length of blank 1 of the latest run of “[GAME] Player 1 ->
    played _” is not 10 and the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _”
    is at most 311 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is at most 101 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 92 and blank 3 of the
    latest “[Player _] [_ _]” for 1 minus the side to move is at most 95 and word is “call”
  - blank 3 of the latest “[Player _] [_ _]” is not 12 and blank 2 of the latest “[GAME] Player 1
    -> played _” is at most 23 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” is over 98 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” is at most 191 and word is “call” and it is not so that for some move, the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 199 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is not 200 and the last of blank 2 of the latest “[GAME] Player _
    -> _” is 0 and word is “check”
  - blank 3 of the latest “[Player _] [_ _]” is not 12 and blank 1 of the latest “[Player _] [_]”
    is at most blank 1 of the latest “[GAME] You are Player _ in a” and the last of blank 1 of the
    latest “[GAME] Showdown: _” is over 49 and word is “call” and it is not so that for some move,
    the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move is at most 199 and blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0:_,” is not 200 and the last of blank 2 of the latest “[GAME] Player _
    -> _” is 0 and word is “check” and some ordinary move is legal
  - word is “call” and for some move, the last of blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 1 of the
    latest “[Player _] [_ _]” is over blank 1 of the latest “[GAME] You are Player _ in a” and the
    length of blank 2 of the latest run of “[GAME] Player _ -> _” is 2 and blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over blank 3 of the latest
    “[GAME] Player _ -> [_ _]” and word is “call”
  - word is not “call” and for some move, the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 199 and blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for 1 minus the side to
    move is 200 and word is not “call”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/15")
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
        number(latest(ROUND_LINE, board, 0)) != 4
        and n > number(after(items(latest(PLAYER_LINE, board, 1)), word))
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] == "2"
    ):
        return True
    if (
        number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) <= 23
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and not divides(n, number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)))
        and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) == 150
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 168
    ):
        return True
    if (
        sum(map(number, listing(PLAYER_LINE, board, 1))) <= 29
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and n > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
        and lookup(LINE_3, board, 0, str(n), 1) != "fold"
        and logged(PLAYER_LINE_2, board, 0, str(n)) != 10
        and logged(LINE_2, board, 0, str(n)) > 4
    ):
        return True
    if (
        word == "raise"
        and n - number(latest(ROUND_LINE, board, 0)) == 1
        and on_offer_3(board)
    ):
        return True
    if (
        logged(PLAYER_LINE_2, board, 1, word) == 12
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and n == number(latest(ROUND_LINE, board, 0))
    ):
        return True
    if (
        number(latest(ROUND_LINE, board, 0)) == 13
        and n != 0
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 168
        and on_offer_3(board)
    ):
        return True
    return (
        len(listing(PLAYER_LINE, board, 1)) != 15
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 95
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and n != 0
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 88
        and logged(LINE_2, board, 0, str(n)) != 7
        and logged(LINE_3, board, 0, str(n)) != 11
        and logged(PLAYER_LINE_2, board, 0, str(n)) != 10
        and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) != 150
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 168
        and halves(item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)), n))[0] != "3"
        and n - number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) > -192
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 31
        and (
            (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and on_offer_1(board)
            )
            or (
                word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_2(board)
            )
            or (
                logged(LINE_2, board, 1, word) != 5
                and word == "raise"
                and not divides(n, sum(map(number, listing(PLAYER_LINE, board, 0))))
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
                and on_offer_3(board)
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "3"
                and logged(LINE_2, board, 1, word) != 8
                and number(latest(PLAYER_LINE_2, board, 2)) != 91
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 191
                and after(listing(LINE_2, board, 1), word) != "bet"
                and sum(map(number, listing(PLAYER_LINE, board, 1))) != 95
                and word == "raise"
                and n > number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3))
                and logged(PLAYER_FOLDED_POT_LINE, board, 1, str(n)) <= 2
                and number(lookup(LINE_2, board, 0, str(n), 2)) != 79
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 188
                and n + number(latest(ROUND_LINE, board, 0)) != 11
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) <= 13
                and n - len(listing(PLAYER_LINE, board, 0)) != 2
                and n + len(listing(PLAYER_LINE, board, 0)) != 10
                and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) != 101
                and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 101
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > -194
                and n + sum(map(number, items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 202
            )
            or (
                word == "bet"
                and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 101
                and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) <= 200
                and on_offer_4(board)
            )
            or (
                number(latest(PLAYER_PLAYED_LINE, board, 1)) <= 4
                and len(listing(PLAYER_LINE, board, 1)) == 2
                and number(lookup(PLAYER_PLAYED_LINE, board, 0, word, 1)) > 5
                and word == "raise"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "j"
                and word != after(listing(LINE_2, board, 1), word)
                and number(latest(PLAYER_PLAYED_LINE, board, 1)) <= 8
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and after(listing(PLAYER_PLAYED_LINE, board, 0), word) != ""
                and logged(LINE_2, board, 1, word) <= 5
                and lookup(LINE_3, board, 0, str(1 - number(side_of(board))), 1) == "fold"
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 99
                and word == "raise"
                and n - number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) != 14
                and n - number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 87
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) > 105
                and word == "raise"
                and n != 152
                and n + number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 156
                and not on_offer_5(board)
            )
            or (
                word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and on_offer_6(board)
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) != 1
                and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 105
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and number(last_item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) > 17
                and word == "raise"
                and n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and sum(map(number, listing(LINE_2, board, 2))) <= n
                and 2 * n <= sum(map(number, items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                latest(LINE_3, board, 1) == "call"
                and len(listing(PLAYER_LINE, board, 0)) != 1
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) > 245
                and number(lookup(LINE_2, board, 0, side_of(board), 2)) > 23
                and word == lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
            )
            or (
                logged(PLAYER_PLAYED_LINE, board, 0, word) <= 1
                and number(latest(PLAYER_LINE_2, board, 2)) <= 20
                and word == "bet"
                and n <= number(last_item(items(latest(SHOWDOWN_LINE, board, 0))))
                and not on_offer_1(board)
            )
            or (n == 1 and word == "raise" and on_offer_5(board))
            or (
                recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 100
                and word == "bet"
                and str(n) in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
                and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
            )
        )
    )


def allows_2(board, word):
    return (
        number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 199
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 193
        and (
            (word == "fold" and on_offer_7(board))
            or (word == "check" and on_offer_8(board))
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)) == 0
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "3"
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and len(listing(PLAYER_PLAYED_LINE, board, 0)) != 10
                and sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 311
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 101
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 92
                and number(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 2)) <= 95
                and word == "call"
            )
            or (
                number(latest(LINE_2, board, 2)) != 12
                and number(latest(PLAYER_PLAYED_LINE, board, 1)) <= 23
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > 98
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 191
                and word == "call"
                and not on_offer_8(board)
            )
            or (
                number(latest(LINE_2, board, 2)) != 12
                and number(latest(LINE_3, board, 0)) <= number(latest(YOU_ARE_PLAYER_LINE, board, 0))
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > 49
                and word == "call"
                and not on_offer_8(board)
                and on_offer_9(board)
            )
            or (word == "call" and on_offer_10(board))
            or (word != "call" and on_offer_11(board))
        )
    )


def fits_1(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 2
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "9"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "bet"
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and recency(SHOWDOWN_LINE, board) <= recency(PLAYER_PLAYED_LINE_2, board)
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) == 0
        and word == "raise"
        and not divides(n, number(last_item(items(latest(PLAYER_LINE, board, 1)))))
        and n + sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and side_of(board) == "1"
        and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "10"
        and last_item(listing(PLAYER_LINE_2, board, 0)) != "0"
        and word == "bet"
        and n <= 99
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and len(listing(PLAYER_PLAYED_LINE, board, 0)) <= 7
        and word == "raise"
        and n == sum(map(number, listing(PLAYER_LINE, board, 0)))
        and n <= number(item(items(latest(PLAYER_LINE, board, 1)), n))
        and n <= number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0))))
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_6(board, word, n):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 42
        and logged(LINE_2, board, 0, str(n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) != 80
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 88
        and n + number(latest(PLAYER_LINE_2, board, 2)) <= 318
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) > -192
        and halves(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n))[0] != "2"
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 166
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) != 17
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 80
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) != 29
        and n - number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) != 150
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 59
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_7(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word == "check"
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_9(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_10(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(latest(LINE_2, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and len(listing(PLAYER_LINE, board, 1)) == 2
        and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > number(latest(PLAYER_LINE_2, board, 2))
        and word == "call"
    )


@lru_cache(maxsize=64)
def on_offer_10(board):
    return any(fits_10(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_11(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 199
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) == 200
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_11(board):
    return any(fits_11(board, *move) for _, rule, move in all_moves() if rule is allows_2)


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


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
