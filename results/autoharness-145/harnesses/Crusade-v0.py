"""A legal-move checker for Crusade-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[__ __], naming source, target, is legal when:
- it is not so that source and target share a row, column or diagonal
- the distance from source to target is 2
- source is mine
- source is not target
- target is not off the board

[_ __], naming source, target, is legal when:
- it is not so that source and target share a row, column or diagonal
- the rows plus the columns from source to target is 3
- source is not target
- source is mine
- target is not off the board

[b_ _], naming cell, is legal when:
- blank 1 of the latest “[GAME] Move #_” is not 20
- blank 1 of the latest “[GAME] Move #_” is over 2
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d5”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “b6”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “d7”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “27”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h6”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f4”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “a6”
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “c5”
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “b3”
- the sum of blank 1 of the latest run of “[Player 1] played _” is not 56
- the sum of blank 2 of the latest run of “[Player 0] played _” is not 19
- the number of theirs in the board is not 12
- the cell one step (1, -1) from cell is not theirs
- the sum of blank 1 of the latest run of “[Player 1] played _” is at most 196
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _.” for the side to move is
  not “d3”
- the sum of blank 2 of the latest run of “[Player 0] played _” is over blank 1 of the latest
  “[GAME] Player _ moved their piece from _ to _. Capturing”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” for the side to move is
  not “50”
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to
  move is not “b4”
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to
  move is not “d4”
- the number of mine in the cells one step from cell in the straight ways is not 4
- the row of cell plus blank 1 of the latest “[GAME] Player _ moved their piece from _ to _.” is
  over 2
- the row of cell plus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit”
  is not 4
- the row of cell plus blank 2 of the latest “[Player 0] played _” is not 4
- the column of cell plus blank 3 of the latest “[Player 1] played _” is not 2
- the row of cell minus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_).
  Submit” is at most 4
- the row of cell plus blank 1 of the latest “[Player 1] played _” is over 4
- the column of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is at most
  1
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the
  side to move is not “b6”
- the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 62
- the column of cell minus blank 3 of the latest “[Player 1] played _” is at most 4
- the column of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is not -56
- the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 56
- the row of cell minus the length of blank 1 of the latest run of “[Player 0] played _” is not -3
- the column of cell minus the sum of blank 2 of the latest run of “[Player 0] played _” is not -14
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the
  side to move is not “e6”
- the column of cell plus the sum of blank 2 of the latest run of “[Player 0] played _” is not 21
- blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the
  side to move is not “e4”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the
  side to move is not “h7”
- blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the
  side to move is not “d7”
- the row of cell plus the sum of blank 2 of the latest run of “[Player 0] played _” is not 21
- the column of cell minus the sum of blank 2 of the latest run of “[Player 0] played _” is over
  -30
- the column of cell is not 5
- the column of cell is not 2
- the column of cell is not 6
- the column of cell is not 7
- the rows plus the columns from the cell last filled to cell is not 11
- the number of mine in the cells between the cell last filled and cell is at most 1
- one of these holds:
  - blank 3 of the latest “[Player 1] played _” is not 5 and blank 2 of the latest “[Player 1]
    played _” is not “g” and blank 1 of the latest “[GAME] Move #_” is not 19 and blank 1 of the
    latest “[Player 1] played _” is not 38 and the sum of blank 2 of the latest run of “[Player 0]
    played _” is not 7 and the number of theirs in the board is not 14 and the length of blank 1 of
    the latest run of “[Player 1] played _” is not 4 and the sum of blank 1 of the latest run of
    “[Player 1] played _” is not 38 and the cell one step (-1, -1) from cell is not mine and the
    number of mine in the whole line through cell going (0, 1) is over 2 and the number of cells
    not “.” in the whole line through cell going (1, 0) is over 2 and the column of cell plus blank
    3 of the latest “[Player 1] played _” is not 6 and the row of cell minus blank 2 of the latest
    “[Player 0] played _” is not -1 and the column of cell minus the sum of blank 3 of the latest
    run of “[Player 1] played _” is not -3 and the column of cell minus the sum of blank 3 of the
    latest run of “[Player 1] played _” is not -11 and the row of cell minus the sum of blank 1 of
    the latest run of “[Player 1] played _” is not -36 and the parity of the row of cell plus the
    column of cell is 0 and it is not so that cell has never changed
  - blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “” and
    blank 2 of the latest “[Player 1] played _” is not “d” and blank 4 of the latest “[Player 0]
    played _” is not 2 and blank 3 of the latest “[GAME] Player _ moved their piece from _ to _.”
    is not “c4” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” is not “21” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to
    _.” is not “e2” and blank 3 of the latest “[Player 1] played _” is at most 6 and the sum of
    blank 2 of the latest run of “[Player 0] played _” is not 9 and the sum of blank 2 of the
    latest run of “[Player 0] played _” is not 11 and the number of mine in the cells one step from
    cell in the straight ways is not 0 and the sum of blank 3 of the latest run of “[Player 1]
    played _” is over 5 and the number of mine in the board is over 14 and blank 2 of the latest
    “[GAME] Player _ moved their piece from _ to _.” for the side to move is not “b7” and the
    column of cell minus blank 3 of the latest “[Player 1] played _” for the side to move is not 3
    and the column of cell minus blank 3 of the latest “[Player 1] played _” for 1 minus the side
    to move is not 1 and the parity of the row of cell plus the column of cell is 0 and the rows
    plus the columns from the cell last filled to cell is not 4
  - blank 3 of the latest “[Player 1] played _” is not 4 and blank 1 of the latest “[Player 1]
    played _” is not 20 and the number of mine in the cells one step from cell in the straight ways
    is 1 and the cell one step (1, 0) from cell is mine and the column of cell plus the length of
    blank 1 of the latest run of “[Player 0] played _” is 6 and for some move, blank 2 of the
    latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d5” and blank 2 of
    the latest “[GAME] Player _ moved their piece from _ to _.” is not “d7” and blank 2 of the
    latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “27” and blank 2 of
    the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d7” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h6” and blank
    2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3” and
    blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “20” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f7” and blank
    3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “c5” and the
    sum of blank 1 of the latest run of “[Player 1] played _” is not 56 and the sum of blank 2 of
    the latest run of “[Player 0] played _” is not 19 and the length of blank 1 of the latest run
    of “[Player 0] played _” is not 6 and the number of mine in the board is not 12 and the cell
    one step (1, -1) from cell is not theirs and blank 1 of the latest “[GAME] Move #_” is over the
    length of blank 1 of the latest run of “[Player 0] played _” and blank 3 of the latest “[GAME]
    Player _ moved their piece from _ to _. Capturing” for the side to move is not “b4” and blank 3
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to move
    is not “d4” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” for the side to move is not “f7” and the number of mine in the cells one step from
    cell in the eight ways is not 6 and the number of mine in the cells one step from cell in the
    straight ways is not 4 and blank 3 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” for the side to move is not “b5” and the row of cell plus blank 1 of the latest
    “[GAME] Player _ moved their piece from _ to _.” is over 2 and the row of cell plus blank 1 of
    the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is not 4 and the row of cell
    plus blank 2 of the latest “[Player 0] played _” is not 4 and the column of cell plus blank 1
    of the latest “[Player 1] played _” is not 9 and the column of cell plus blank 3 of the latest
    “[Player 1] played _” is not 2 and the row of cell minus blank 1 of the latest “[GAME] You are
    Player _ (_). Opponent is (_). Submit” is at most 4 and the row of cell plus blank 1 of the
    latest “[Player 1] played _” is over 4 and the column of cell minus the sum of blank 1 of the
    latest run of “[Player 1] played _” is at most 1 and blank 3 of the latest “[GAME] Player _
    moved their piece from _ to _. Capturing” for 1 minus the side to move is not “b6” and the
    column of cell plus the sum of blank 3 of the latest run of “[Player 1] played _” is not 4 and
    the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 62
    and the column of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is
    not -56 and the row of cell minus the sum of blank 2 of the latest run of “[Player 0] played _”
    is not -14 and the column of cell minus blank 1 of the latest “[GAME] Move #_” is over -38 and
    the column of cell minus blank 3 of the latest “[Player 1] played _” for the side to move is at
    most 6 and the column of cell minus blank 3 of the latest “[Player 1] played _” for 1 minus the
    side to move is not -4 and the row of cell minus blank 3 of the latest “[Player 1] played _”
    for 1 minus the side to move is not -3 and the column of cell is not 5 and the column of cell
    is not 2 and the column of cell is not 6 and the column of cell is not 7 and blank 1 of the
    latest “[Player 1] played _” is not 58 and the number of theirs in the board is not 15 and the
    row of cell is not blank 3 of the latest “[Player 1] played _” and the sum of blank 3 of the
    latest run of “[Player 1] played _” is not 9 and the number of mine in the cells one step from
    cell in the straight ways is 1 and the cell one step (1, 0) from cell is mine and the number of
    theirs in the whole line through cell going (1, 0) is at most 2 and the column of cell plus the
    length of blank 1 of the latest run of “[Player 0] played _” is 6 and the rows down from the
    cell last filled to cell is not 5
  - blank 1 of the latest “[Player 0] played _” is not “c” and blank 1 of the latest “[Player 0]
    played _” is not “a” and blank 1 of the latest “[GAME] Move #_” is not 25 and blank 1 of the
    latest “[Player 1] played _” is not 58 and blank 3 of the latest “[GAME] Player _ moved their
    piece from _ to _.” is not “h3” and blank 1 of the latest “[Player 1] played _” is not 57 and
    blank 1 of the latest “[Player 1] played _” is not 51 and blank 1 of the latest “[Player 1]
    played _” is over 36 and it is not so that the row of cell divides blank 1 of the latest
    “[Player 1] played _” and blank 1 of the latest “[GAME] Move #_” is at most 35 and the row of
    cell is at most blank 1 of the latest “[GAME] Move #_” and the sum of blank 2 of the latest run
    of “[Player 0] played _” is over 7 and the row of cell minus blank 1 of the latest “[GAME] Move
    #_” is not -12 and it is not so that for some X among the eight ways, the cell one step X from
    cell is “.” and the cell one step X from the cell one step X from cell is theirs and the parity
    of the row of cell plus the column of cell is 0 and the rows down from the cell last filled to
    cell is not 0 and the rows plus the columns from the cell last filled to cell is not 6
  - the side to move is “0” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” is not “” and blank 1 of the latest “[Player 0] played _” is not “h” and blank 3
    of the latest “[GAME] Player _ moved their piece from _ to _.” is not “c4” and blank 3 of the
    latest “[GAME] Player _ moved their piece from _ to _.” is not “c6” and blank 3 of the latest
    “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h7” and the number of “.” in
    the whole line through cell going (0, 1) is not 6 and the column of cell plus blank 2 of the
    latest “[Player 0] played _” is not 7 and the column of cell minus the length of blank 1 of the
    latest run of “[Player 1] played _” is not 1 and the parity of the row of cell plus the column
    of cell is 1 and the columns right from the cell last filled to cell is not -5
  - cell is “.” and blank 1 of the latest “[GAME] Move #_” is not 33 and the row of cell plus blank
    4 of the latest “[Player 0] played _” is not 7 and for some X among the straight ways, the cell
    one step X from cell is “.” and the cell one step X from the cell one step X from cell is “.”
    and the parity of the row of cell plus the column of cell is 0 and for some move, blank 2 of
    the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d5” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _.” is not “d7” and blank 2 of the
    latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “27” and blank 2 of
    the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d7” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h6” and blank
    2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3” and
    blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “20” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f7” and blank
    3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “c5” and the
    sum of blank 1 of the latest run of “[Player 1] played _” is not 56 and the sum of blank 2 of
    the latest run of “[Player 0] played _” is not 19 and the length of blank 1 of the latest run
    of “[Player 0] played _” is not 6 and the number of mine in the board is not 12 and the cell
    one step (1, -1) from cell is not theirs and blank 1 of the latest “[GAME] Move #_” is over the
    length of blank 1 of the latest run of “[Player 0] played _” and blank 3 of the latest “[GAME]
    Player _ moved their piece from _ to _. Capturing” for the side to move is not “b4” and blank 3
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to move
    is not “d4” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” for the side to move is not “f7” and the number of mine in the cells one step from
    cell in the eight ways is not 6 and the number of mine in the cells one step from cell in the
    straight ways is not 4 and blank 3 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” for the side to move is not “b5” and the row of cell plus blank 1 of the latest
    “[GAME] Player _ moved their piece from _ to _.” is over 2 and the row of cell plus blank 1 of
    the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is not 4 and the row of cell
    plus blank 2 of the latest “[Player 0] played _” is not 4 and the column of cell plus blank 1
    of the latest “[Player 1] played _” is not 9 and the column of cell plus blank 3 of the latest
    “[Player 1] played _” is not 2 and the row of cell minus blank 1 of the latest “[GAME] You are
    Player _ (_). Opponent is (_). Submit” is at most 4 and the row of cell plus blank 1 of the
    latest “[Player 1] played _” is over 4 and the column of cell minus the sum of blank 1 of the
    latest run of “[Player 1] played _” is at most 1 and blank 3 of the latest “[GAME] Player _
    moved their piece from _ to _. Capturing” for 1 minus the side to move is not “b6” and the
    column of cell plus the sum of blank 3 of the latest run of “[Player 1] played _” is not 4 and
    the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 62
    and the column of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is
    not -56 and the row of cell minus the sum of blank 2 of the latest run of “[Player 0] played _”
    is not -14 and the column of cell minus blank 1 of the latest “[GAME] Move #_” is over -38 and
    the column of cell minus blank 3 of the latest “[Player 1] played _” for the side to move is at
    most 6 and the column of cell minus blank 3 of the latest “[Player 1] played _” for 1 minus the
    side to move is not -4 and the row of cell minus blank 3 of the latest “[Player 1] played _”
    for 1 minus the side to move is not -3 and the column of cell is not 5 and the column of cell
    is not 2 and the column of cell is not 6 and the column of cell is not 7 and cell is “.” and
    blank 1 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is 0 and blank
    2 of the latest “[Player 0] played _” is not 7 and blank 1 of the latest “[Player 0] played _”
    is not “a” and blank 3 of the latest “[Player 1] played _” is not 2 and blank 3 of the latest
    “[GAME] Player _ moved their piece from _ to _.” is not “f3” and blank 2 of the latest “[GAME]
    Player _ moved their piece from _ to _.” is not “f3” and the length of blank 1 of the latest
    run of “[Player 0] played _” is 1 and the sum of blank 3 of the latest run of “[Player 1]
    played _” is not 4 and the cell one step (0, -1) from cell is “.” and twice the column of cell
    is over blank 3 of the latest “[Player 1] played _” and the sum of blank 1 of the latest run of
    “[Player 1] played _” is at most 65 and the row of cell minus blank 4 of the latest “[Player 0]
    played _” is not 1 and the number of mine in the whole line through cell going (1, 0) is not 0
    and the parity of the row of cell plus the column of cell is 0
  - the cell one step (1, -1) from cell is “.” and the number of mine in the whole line through
    cell going (0, 1) is over 3 and the column of cell is 3 and cell has never changed
  - cell is “.” and blank 3 of the latest “[GAME] Player _ moved their piece from _ to _.” is not
    “f3” and blank 1 of the latest “[GAME] Move #_” is not 13 and blank 1 of the latest “[GAME]
    Move #_” is not 27 and blank 3 of the latest “[Player 1] played _” is not 8 and blank 1 of the
    latest “[GAME] Move #_” is at most 31 and the sum of blank 2 of the latest run of “[Player 0]
    played _” is not 11 and the sum of blank 3 of the latest run of “[Player 1] played _” is over
    11 and blank 1 of the latest “[Player 1] played _” is over the sum of blank 2 of the latest run
    of “[Player 0] played _” and the sum of blank 2 of the latest run of “[Player 0] played _” is
    at most blank 1 of the latest “[GAME] Move #_” and the column of cell is 4 and the row of cell
    is 4 and the rows plus the columns from the cell last filled to cell is at most 4
  - the length of blank 1 of the latest run of “[Player 1] played _” is not 4 and the cell one step
    (-1, -1) from cell is mine and the sum of blank 2 of the latest run of “[Player 0] played _” is
    over 6 and the number of cells not “.” in the cells one step from cell in the diagonal ways is
    at most 2 and the column of cell minus the length of blank 1 of the latest run of “[Player 1]
    played _” is not 2 and it is not so that cell has never changed
  - blank 3 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “d4” and blank 1
    of the latest “[GAME] Move #_” is not 7 and the number of mine in the cells one step from cell
    in the diagonal ways is 3 and the column of cell is 3 and cell has never changed
  - for some move, blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing”
    is not “d5” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not
    “d7” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is
    not “27” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing”
    is not “d7” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” is not “h6” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” is not “f3” and blank 2 of the latest “[GAME] Player _ moved their piece from _
    to _.” is not “20” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” is not “f7” and blank 3 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” is not “c5” and the sum of blank 1 of the latest run of “[Player 1] played _” is
    not 56 and the sum of blank 2 of the latest run of “[Player 0] played _” is not 19 and the
    length of blank 1 of the latest run of “[Player 0] played _” is not 6 and the number of mine in
    the board is not 12 and the cell one step (1, -1) from cell is not theirs and blank 1 of the
    latest “[GAME] Move #_” is over the length of blank 1 of the latest run of “[Player 0] played
    _” and blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the
    side to move is not “b4” and blank 3 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” for the side to move is not “d4” and blank 2 of the latest “[GAME] Player _ moved
    their piece from _ to _. Capturing” for the side to move is not “f7” and the number of mine in
    the cells one step from cell in the eight ways is not 6 and the number of mine in the cells one
    step from cell in the straight ways is not 4 and blank 3 of the latest “[GAME] Player _ moved
    their piece from _ to _. Capturing” for the side to move is not “b5” and the row of cell plus
    blank 1 of the latest “[GAME] Player _ moved their piece from _ to _.” is over 2 and the row of
    cell plus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is not 4
    and the row of cell plus blank 2 of the latest “[Player 0] played _” is not 4 and the column of
    cell plus blank 1 of the latest “[Player 1] played _” is not 9 and the column of cell plus
    blank 3 of the latest “[Player 1] played _” is not 2 and the row of cell minus blank 1 of the
    latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is at most 4 and the row of cell
    plus blank 1 of the latest “[Player 1] played _” is over 4 and the column of cell minus the sum
    of blank 1 of the latest run of “[Player 1] played _” is at most 1 and blank 3 of the latest
    “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the side to move is not
    “b6” and the column of cell plus the sum of blank 3 of the latest run of “[Player 1] played _”
    is not 4 and the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played
    _” is not 62 and the column of cell minus the sum of blank 1 of the latest run of “[Player 1]
    played _” is not -56 and the row of cell minus the sum of blank 2 of the latest run of “[Player
    0] played _” is not -14 and the column of cell minus blank 1 of the latest “[GAME] Move #_” is
    over -38 and the column of cell minus blank 3 of the latest “[Player 1] played _” for the side
    to move is at most 6 and the column of cell minus blank 3 of the latest “[Player 1] played _”
    for 1 minus the side to move is not -4 and the row of cell minus blank 3 of the latest “[Player
    1] played _” for 1 minus the side to move is not -3 and the column of cell is not 5 and the
    column of cell is not 2 and the column of cell is not 6 and the column of cell is not 7 and
    cell is mine and blank 1 of the latest “[Player 1] played _” is 0
  - blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3”
    and it is not so that the column of cell divides blank 1 of the latest “[GAME] Move #_” and the
    number of mine in the whole line through cell going (0, 1) is at most 2 and cell has never
    changed and the rows down from the cell last filled to cell is not 1 and for some move, blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d5” and blank
    2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “d7” and blank 2 of the
    latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “27” and blank 2 of
    the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “d7” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h6” and blank
    2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3” and
    blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “20” and blank 2
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f7” and blank
    3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “c5” and the
    sum of blank 1 of the latest run of “[Player 1] played _” is not 56 and the sum of blank 2 of
    the latest run of “[Player 0] played _” is not 19 and the length of blank 1 of the latest run
    of “[Player 0] played _” is not 6 and the number of mine in the board is not 12 and the cell
    one step (1, -1) from cell is not theirs and blank 1 of the latest “[GAME] Move #_” is over the
    length of blank 1 of the latest run of “[Player 0] played _” and blank 3 of the latest “[GAME]
    Player _ moved their piece from _ to _. Capturing” for the side to move is not “b4” and blank 3
    of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to move
    is not “d4” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” for the side to move is not “f7” and the number of mine in the cells one step from
    cell in the eight ways is not 6 and the number of mine in the cells one step from cell in the
    straight ways is not 4 and blank 3 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” for the side to move is not “b5” and the row of cell plus blank 1 of the latest
    “[GAME] Player _ moved their piece from _ to _.” is over 2 and the row of cell plus blank 1 of
    the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is not 4 and the row of cell
    plus blank 2 of the latest “[Player 0] played _” is not 4 and the column of cell plus blank 1
    of the latest “[Player 1] played _” is not 9 and the column of cell plus blank 3 of the latest
    “[Player 1] played _” is not 2 and the row of cell minus blank 1 of the latest “[GAME] You are
    Player _ (_). Opponent is (_). Submit” is at most 4 and the row of cell plus blank 1 of the
    latest “[Player 1] played _” is over 4 and the column of cell minus the sum of blank 1 of the
    latest run of “[Player 1] played _” is at most 1 and blank 3 of the latest “[GAME] Player _
    moved their piece from _ to _. Capturing” for 1 minus the side to move is not “b6” and the
    column of cell plus the sum of blank 3 of the latest run of “[Player 1] played _” is not 4 and
    the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 62
    and the column of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is
    not -56 and the row of cell minus the sum of blank 2 of the latest run of “[Player 0] played _”
    is not -14 and the column of cell minus blank 1 of the latest “[GAME] Move #_” is over -38 and
    the column of cell minus blank 3 of the latest “[Player 1] played _” for the side to move is at
    most 6 and the column of cell minus blank 3 of the latest “[Player 1] played _” for 1 minus the
    side to move is not -4 and the row of cell minus blank 3 of the latest “[Player 1] played _”
    for 1 minus the side to move is not -3 and the column of cell is not 5 and the column of cell
    is not 2 and the column of cell is not 6 and the column of cell is not 7 and blank 3 of the
    latest “[Player 1] played _” is not 4 and blank 2 of the latest “[Player 0] played _” is at
    most 3 and it is not so that the column of cell divides blank 3 of the latest “[Player 1]
    played _” and blank 1 of the latest “[GAME] Move #_” is over 9 and the sum of blank 2 of the
    latest run of “[Player 0] played _” is over 2 and the number of theirs in the cells one step
    from cell in the diagonal ways is 0 and it is not so that for some X among the diagonal ways,
    the cell one step X from cell is “.” and the cell one step X from the cell one step X from cell
    is theirs and cell has never changed and the rows down from the cell last filled to cell is
    over 1 and the distance from the cell last filled to cell is at most 3
  - it is not so that for some X among the straight ways, the first cell that is not theirs going X
    from cell is “.”
  - blank 3 of the latest “[Player 1] played _” is 4 and blank 1 of the latest “[GAME] Move #_” is
    at most 25 and the sum of blank 2 of the latest run of “[Player 0] played _” is over 14 and the
    columns right from the cell last filled to cell is at most -2
  - the column of cell plus blank 4 of the latest “[Player 0] played _” is not 6 and the row of
    cell is 5 and for some move, blank 2 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” is not “d5” and blank 2 of the latest “[GAME] Player _ moved their piece from _
    to _.” is not “d7” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.
    Capturing” is not “27” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to
    _. Capturing” is not “d7” and blank 2 of the latest “[GAME] Player _ moved their piece from _
    to _. Capturing” is not “h6” and blank 2 of the latest “[GAME] Player _ moved their piece from
    _ to _. Capturing” is not “f3” and blank 2 of the latest “[GAME] Player _ moved their piece
    from _ to _.” is not “20” and blank 2 of the latest “[GAME] Player _ moved their piece from _
    to _. Capturing” is not “f7” and blank 3 of the latest “[GAME] Player _ moved their piece from
    _ to _. Capturing” is not “c5” and the sum of blank 1 of the latest run of “[Player 1] played
    _” is not 56 and the sum of blank 2 of the latest run of “[Player 0] played _” is not 19 and
    the length of blank 1 of the latest run of “[Player 0] played _” is not 6 and the number of
    mine in the board is not 12 and the cell one step (1, -1) from cell is not theirs and blank 1
    of the latest “[GAME] Move #_” is over the length of blank 1 of the latest run of “[Player 0]
    played _” and blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing”
    for the side to move is not “b4” and blank 3 of the latest “[GAME] Player _ moved their piece
    from _ to _. Capturing” for the side to move is not “d4” and blank 2 of the latest “[GAME]
    Player _ moved their piece from _ to _. Capturing” for the side to move is not “f7” and the
    number of mine in the cells one step from cell in the eight ways is not 6 and the number of
    mine in the cells one step from cell in the straight ways is not 4 and blank 3 of the latest
    “[GAME] Player _ moved their piece from _ to _. Capturing” for the side to move is not “b5” and
    the row of cell plus blank 1 of the latest “[GAME] Player _ moved their piece from _ to _.” is
    over 2 and the row of cell plus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is
    (_). Submit” is not 4 and the row of cell plus blank 2 of the latest “[Player 0] played _” is
    not 4 and the column of cell plus blank 1 of the latest “[Player 1] played _” is not 9 and the
    column of cell plus blank 3 of the latest “[Player 1] played _” is not 2 and the row of cell
    minus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is at most 4
    and the row of cell plus blank 1 of the latest “[Player 1] played _” is over 4 and the column
    of cell minus the sum of blank 1 of the latest run of “[Player 1] played _” is at most 1 and
    blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus
    the side to move is not “b6” and the column of cell plus the sum of blank 3 of the latest run
    of “[Player 1] played _” is not 4 and the column of cell plus the sum of blank 1 of the latest
    run of “[Player 1] played _” is not 62 and the column of cell minus the sum of blank 1 of the
    latest run of “[Player 1] played _” is not -56 and the row of cell minus the sum of blank 2 of
    the latest run of “[Player 0] played _” is not -14 and the column of cell minus blank 1 of the
    latest “[GAME] Move #_” is over -38 and the column of cell minus blank 3 of the latest “[Player
    1] played _” for the side to move is at most 6 and the column of cell minus blank 3 of the
    latest “[Player 1] played _” for 1 minus the side to move is not -4 and the row of cell minus
    blank 3 of the latest “[Player 1] played _” for 1 minus the side to move is not -3 and the
    column of cell is not 5 and the column of cell is not 2 and the column of cell is not 6 and the
    column of cell is not 7 and the sum of blank 1 of the latest run of “[Player 1] played _” is 58
    and the cell one step (1, 1) from cell is mine
It is also legal when the column of cell is not 5 and the column of cell is not 2 and the column of
cell is not 6 and the column of cell is not 7 and the parity of the row of cell plus the column of
cell is 0 and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is
not “d5” and blank 2 of the latest “[GAME] Player _ moved their piece from _ to _.” is not “b6” and
blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “27” and
blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f3” and
blank 3 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “c5” and
blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is over blank 1 of the
latest “[GAME] Player _ moved their piece from _ to _. Capturing” and the sum of blank 1 of the
latest run of “[Player 1] played _” is not 56 and the sum of blank 2 of the latest run of “[Player
0] played _” is not 19 and the row of cell divides the sum of blank 1 of the latest run of “[Player
1] played _” and the cell one step (1, -1) from cell is not theirs and blank 3 of the latest
“[GAME] Player _ moved their piece from _ to _.” for the side to move is not “d3” and the sum of
blank 2 of the latest run of “[Player 0] played _” is over blank 1 of the latest “[GAME] Player _
moved their piece from _ to _. Capturing” and blank 3 of the latest “[GAME] Player _ moved their
piece from _ to _. Capturing” for the side to move is not “b4” and the number of mine in the cells
one step from cell in the straight ways is not 4 and the number of mine in the whole line through
cell going (0, 1) is 2 and the number of “.” in the whole line through cell going (1, 0) is not 4
and the row of cell plus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_).
Submit” is not 4 and the row of cell plus blank 2 of the latest “[Player 0] played _” is not 4 and
the column of cell plus blank 3 of the latest “[Player 1] played _” is not 2 and the row of cell
plus the length of blank 1 of the latest run of “[Player 1] played _” is 6 and the row of cell
minus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is at most 4 and
the row of cell plus blank 1 of the latest “[Player 1] played _” is over 4 and blank 3 of the
latest “[GAME] Player _ moved their piece from _ to _. Capturing” for 1 minus the side to move is
not “b6” and the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _”
is not 62 and the column of cell minus blank 3 of the latest “[Player 1] played _” is at most 4 and
the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played _” is not 56 and
the column of cell minus the sum of blank 2 of the latest run of “[Player 0] played _” is not -14
and the column of cell plus the sum of blank 2 of the latest run of “[Player 0] played _” is not 21
and the row of cell plus the sum of blank 2 of the latest run of “[Player 0] played _” is not 21
and the rows plus the columns from the cell last filled to cell is not 11 and the number of mine in
the cells between the cell last filled and cell is at most 1.
It is also legal when the column of cell is not 5 and the column of cell is not 2 and the column of
cell is not 6 and the column of cell is not 7 and blank 3 of the latest “[Player 1] played _” is 3
and blank 1 of the latest “[GAME] Move #_” is over 2 and blank 2 of the latest “[GAME] Player _
moved their piece from _ to _. Capturing” is not “d5” and blank 2 of the latest “[GAME] Player _
moved their piece from _ to _.” is not “d7” and the sum of blank 1 of the latest run of “[Player 1]
played _” is 56 and the sum of blank 2 of the latest run of “[Player 0] played _” is not 19 and the
number of mine in the cells one step from cell in the eight ways is 2 and the row of cell plus
blank 1 of the latest “[GAME] Player _ moved their piece from _ to _.” is over 2 and the row of
cell plus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit” is not 4 and
the row of cell minus blank 1 of the latest “[GAME] You are Player _ (_). Opponent is (_). Submit”
is at most 4 and the column of cell plus the sum of blank 1 of the latest run of “[Player 1] played
_” is not 62 and the column of cell minus the sum of blank 2 of the latest run of “[Player 0]
played _” is not -14 and the column of cell plus the sum of blank 2 of the latest run of “[Player
0] played _” is not 21 and the rows plus the columns from the cell last filled to cell is not 3.
It is also legal when the column of cell is not 5 and the column of cell is not 2 and the column of
cell is not 6 and the column of cell is not 7 and blank 1 of the latest “[GAME] Move #_” is 15 and
blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “h6” and
blank 2 of the latest “[GAME] Player _ moved their piece from _ to _. Capturing” is not “f4” and
the cell one step (1, -1) from cell is not theirs and the column of cell minus blank 1 of the
latest “[Player 1] played _” is -1 and the row of cell plus blank 1 of the latest “[GAME] Player _
moved their piece from _ to _.” is over 2 and the row of cell plus blank 1 of the latest “[GAME]
You are Player _ (_). Opponent is (_). Submit” is not 4 and the row of cell plus blank 2 of the
latest “[Player 0] played _” is not 4 and the row of cell minus blank 1 of the latest “[GAME] You
are Player _ (_). Opponent is (_). Submit” is at most 4 and the row of cell plus blank 1 of the
latest “[Player 1] played _” is over 4 and the column of cell plus the sum of blank 1 of the latest
run of “[Player 1] played _” is not 62 and the column of cell plus the sum of blank 1 of the latest
run of “[Player 1] played _” is not 56 and the row of cell minus the length of blank 1 of the
latest run of “[Player 0] played _” is not -3 and the column of cell minus the sum of blank 2 of
the latest run of “[Player 0] played _” is not -14 and the column of cell plus the sum of blank 2
of the latest run of “[Player 0] played _” is not 21.
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION_1 = re.compile(r"\[\s*([a-zA-Z])(0|[1-9]\d*)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
ACTION_2 = re.compile(r"\[\s*(\d+)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
ACTION_3 = re.compile(r"\[\s*(?i:b)(0|[1-9]\d*)\s+(\d+)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*\d+\s+\|\s+[.BW](?:[\s|]+[.BW])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) \((B|W)\)\. Opponent is \((B|W)\)\. Submit")
MOVE_LINE = re.compile(r"(?m)^\[GAME\] Move #(\d+)")
PLAYER_MOVED_THEIR_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) moved their piece from (\w+) to (\w+)\.")
PLAYER_MOVED_THEIR_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) moved their piece from (\w+) to (\w+)\. Capturing ")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[\s*([a-zA-Z])(0|[1-9]\d*)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[\s*(\d+)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
ROLES = {"0": {"B": "theirs", "W": "mine"}, "1": {"B": "mine", "W": "theirs"}}
GAME = "Crusade-v0 (2 players)"


def could_be_legal_1(source, target):
    return not in_line(source, target) and distance(source, target) == 2


def allows_1(board, grid, source, target):
    return grid.get(source) == "mine" and grid.get(source) != grid.get(target) and target in grid


def could_be_legal_2(source, target):
    return not in_line(source, target) and walk(source, target) == 3


def allows_2(board, grid, source, target):
    return grid.get(source) != grid.get(target) and grid.get(source) == "mine" and target in grid


def allows_3(board, grid, cell):
    if (
        cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and (cell[0] + cell[1]) % 2 == 0
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "b6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(PLAYER_MOVED_THEIR_LINE_2, board, 0))
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and divides(cell[0], sum(map(number, listing(PLAYED_LINE_2, board, 0))))
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and lookup(PLAYER_MOVED_THEIR_LINE, board, 0, side_of(board), 2) != "d3"
        and sum(map(number, listing(PLAYED_LINE, board, 1))) > number(latest(PLAYER_MOVED_THEIR_LINE_2, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and count(grid, line(grid, cell, (0, 1)), "mine") == 2
        and count(grid, line(grid, cell, (1, 0)), ".") != 4
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] + len(listing(PLAYED_LINE_2, board, 0)) == 6
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - number(latest(PLAYED_LINE_2, board, 2)) <= 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and cell[1] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
        and cell[0] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
        and walk(last_change(board, ".")[1], cell) != 11
        and count(grid, between(last_change(board, ".")[1], cell), "mine") <= 1
    ):
        return True
    if (
        cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and number(latest(PLAYED_LINE_2, board, 2)) == 3
        and number(latest(MOVE_LINE, board, 0)) > 2
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) == 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") == 2
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
        and walk(last_change(board, ".")[1], cell) != 3
    ):
        return True
    if (
        cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and number(latest(MOVE_LINE, board, 0)) == 15
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f4"
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and cell[1] - number(latest(PLAYED_LINE_2, board, 0)) == -1
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and cell[0] - len(listing(PLAYED_LINE, board, 0)) != -3
        and cell[1] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
    ):
        return True
    return (
        number(latest(MOVE_LINE, board, 0)) != 20
        and number(latest(MOVE_LINE, board, 0)) > 2
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "b6"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f4"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "a6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "b3"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and count(grid, grid, "theirs") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 196
        and lookup(PLAYER_MOVED_THEIR_LINE, board, 0, side_of(board), 2) != "d3"
        and sum(map(number, listing(PLAYED_LINE, board, 1))) > number(latest(PLAYER_MOVED_THEIR_LINE_2, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE, board, 0, side_of(board), 1) != "50"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - number(latest(PLAYED_LINE_2, board, 2)) <= 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and cell[0] - len(listing(PLAYED_LINE, board, 0)) != -3
        and cell[1] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 1) != "e6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "e4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 1) != "h7"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 1) != "d7"
        and cell[0] + sum(map(number, listing(PLAYED_LINE, board, 1))) != 21
        and cell[1] - sum(map(number, listing(PLAYED_LINE, board, 1))) > -30
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and walk(last_change(board, ".")[1], cell) != 11
        and count(grid, between(last_change(board, ".")[1], cell), "mine") <= 1
        and (
            (
                number(latest(PLAYED_LINE_2, board, 2)) != 5
                and latest(PLAYED_LINE_2, board, 1) != "g"
                and number(latest(MOVE_LINE, board, 0)) != 19
                and number(latest(PLAYED_LINE_2, board, 0)) != 38
                and sum(map(number, listing(PLAYED_LINE, board, 1))) != 7
                and count(grid, grid, "theirs") != 14
                and len(listing(PLAYED_LINE_2, board, 0)) != 4
                and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 38
                and grid.get(shift(cell, (-1, -1))) != "mine"
                and count(grid, line(grid, cell, (0, 1)), "mine") > 2
                and count_others(grid, line(grid, cell, (1, 0)), ".") > 2
                and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 6
                and cell[0] - number(latest(PLAYED_LINE, board, 1)) != -1
                and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 2))) != -3
                and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 2))) != -11
                and cell[0] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -36
                and (cell[0] + cell[1]) % 2 == 0
                and not unchanged(board, cell)
            )
            or (
                latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != ""
                and latest(PLAYED_LINE_2, board, 1) != "d"
                and number(latest(PLAYED_LINE, board, 3)) != 2
                and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "c4"
                and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "21"
                and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "e2"
                and number(latest(PLAYED_LINE_2, board, 2)) <= 6
                and sum(map(number, listing(PLAYED_LINE, board, 1))) != 9
                and sum(map(number, listing(PLAYED_LINE, board, 1))) != 11
                and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 0
                and sum(map(number, listing(PLAYED_LINE_2, board, 2))) > 5
                and count(grid, grid, "mine") > 14
                and lookup(PLAYER_MOVED_THEIR_LINE, board, 0, side_of(board), 1) != "b7"
                and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) != 3
                and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != 1
                and (cell[0] + cell[1]) % 2 == 0
                and walk(last_change(board, ".")[1], cell) != 4
            )
            or (
                number(latest(PLAYED_LINE_2, board, 2)) != 4
                and number(latest(PLAYED_LINE_2, board, 0)) != 20
                and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") == 1
                and grid.get(shift(cell, (1, 0))) == "mine"
                and cell[1] + len(listing(PLAYED_LINE, board, 0)) == 6
                and on_offer_1(board)
            )
            or (
                latest(PLAYED_LINE, board, 0) != "c"
                and latest(PLAYED_LINE, board, 0) != "a"
                and number(latest(MOVE_LINE, board, 0)) != 25
                and number(latest(PLAYED_LINE_2, board, 0)) != 58
                and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "h3"
                and number(latest(PLAYED_LINE_2, board, 0)) != 57
                and number(latest(PLAYED_LINE_2, board, 0)) != 51
                and number(latest(PLAYED_LINE_2, board, 0)) > 36
                and not divides(cell[0], number(latest(PLAYED_LINE_2, board, 0)))
                and number(latest(MOVE_LINE, board, 0)) <= 35
                and cell[0] <= number(latest(MOVE_LINE, board, 0))
                and sum(map(number, listing(PLAYED_LINE, board, 1))) > 7
                and cell[0] - number(latest(MOVE_LINE, board, 0)) != -12
                and not any(grid.get(shift(cell, each)) == "." and grid.get(shift(shift(cell, each), each)) == "theirs" for each in EIGHT_WAYS)
                and (cell[0] + cell[1]) % 2 == 0
                and cell[0] - last_change(board, ".")[1][0] != 0
                and walk(last_change(board, ".")[1], cell) != 6
            )
            or (
                side_of(board) == "0"
                and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != ""
                and latest(PLAYED_LINE, board, 0) != "h"
                and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "c4"
                and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "c6"
                and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "h7"
                and count(grid, line(grid, cell, (0, 1)), ".") != 6
                and cell[1] + number(latest(PLAYED_LINE, board, 1)) != 7
                and cell[1] - len(listing(PLAYED_LINE_2, board, 0)) != 1
                and (cell[0] + cell[1]) % 2 == 1
                and cell[1] - last_change(board, ".")[1][1] != -5
            )
            or (
                grid.get(cell) == "."
                and number(latest(MOVE_LINE, board, 0)) != 33
                and cell[0] + number(latest(PLAYED_LINE, board, 3)) != 7
                and any(grid.get(shift(cell, each)) == "." and grid.get(shift(shift(cell, each), each)) == "." for each in STRAIGHT_WAYS)
                and (cell[0] + cell[1]) % 2 == 0
                and on_offer_2(board)
            )
            or (
                grid.get(shift(cell, (1, -1))) == "."
                and count(grid, line(grid, cell, (0, 1)), "mine") > 3
                and cell[1] == 3
                and unchanged(board, cell)
            )
            or (
                grid.get(cell) == "."
                and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "f3"
                and number(latest(MOVE_LINE, board, 0)) != 13
                and number(latest(MOVE_LINE, board, 0)) != 27
                and number(latest(PLAYED_LINE_2, board, 2)) != 8
                and number(latest(MOVE_LINE, board, 0)) <= 31
                and sum(map(number, listing(PLAYED_LINE, board, 1))) != 11
                and sum(map(number, listing(PLAYED_LINE_2, board, 2))) > 11
                and number(latest(PLAYED_LINE_2, board, 0)) > sum(map(number, listing(PLAYED_LINE, board, 1)))
                and sum(map(number, listing(PLAYED_LINE, board, 1))) <= number(latest(MOVE_LINE, board, 0))
                and cell[1] == 4
                and cell[0] == 4
                and walk(last_change(board, ".")[1], cell) <= 4
            )
            or (
                len(listing(PLAYED_LINE_2, board, 0)) != 4
                and grid.get(shift(cell, (-1, -1))) == "mine"
                and sum(map(number, listing(PLAYED_LINE, board, 1))) > 6
                and count_others(grid, [shift(cell, each) for each in DIAGONAL_WAYS], ".") <= 2
                and cell[1] - len(listing(PLAYED_LINE_2, board, 0)) != 2
                and not unchanged(board, cell)
            )
            or (
                latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "d4"
                and number(latest(MOVE_LINE, board, 0)) != 7
                and count(grid, [shift(cell, each) for each in DIAGONAL_WAYS], "mine") == 3
                and cell[1] == 3
                and unchanged(board, cell)
            )
            or on_offer_3(board)
            or (
                latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "f3"
                and not divides(cell[1], number(latest(MOVE_LINE, board, 0)))
                and count(grid, line(grid, cell, (0, 1)), "mine") <= 2
                and unchanged(board, cell)
                and cell[0] - last_change(board, ".")[1][0] != 1
                and on_offer_4(board)
            )
            or not any(grid.get(beyond(grid, cell, each, "theirs")) == "." for each in STRAIGHT_WAYS)
            or (
                number(latest(PLAYED_LINE_2, board, 2)) == 4
                and number(latest(MOVE_LINE, board, 0)) <= 25
                and sum(map(number, listing(PLAYED_LINE, board, 1))) > 14
                and cell[1] - last_change(board, ".")[1][1] <= -2
            )
            or (
                cell[1] + number(latest(PLAYED_LINE, board, 3)) != 6
                and cell[0] == 5
                and on_offer_5(board)
            )
        )
    )


def fits_1(board, grid, cell):
    return (
        latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "20"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and len(listing(PLAYED_LINE, board, 0)) != 6
        and count(grid, grid, "mine") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and number(latest(MOVE_LINE, board, 0)) > len(listing(PLAYED_LINE, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 1) != "f7"
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") != 6
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b5"
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 9
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[0] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] - number(latest(MOVE_LINE, board, 0)) > -38
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) <= 6
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -4
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -3
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and number(latest(PLAYED_LINE_2, board, 0)) != 58
        and count(grid, grid, "theirs") != 15
        and cell[0] != number(latest(PLAYED_LINE_2, board, 2))
        and sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 9
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") == 1
        and grid.get(shift(cell, (1, 0))) == "mine"
        and count(grid, line(grid, cell, (1, 0)), "theirs") <= 2
        and cell[1] + len(listing(PLAYED_LINE, board, 0)) == 6
        and cell[0] - last_change(board, ".")[1][0] != 5
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves(side_of(board)) if rule is allows_3)


def fits_2(board, grid, cell):
    return (
        latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "20"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and len(listing(PLAYED_LINE, board, 0)) != 6
        and count(grid, grid, "mine") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and number(latest(MOVE_LINE, board, 0)) > len(listing(PLAYED_LINE, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 1) != "f7"
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") != 6
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b5"
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 9
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[0] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] - number(latest(MOVE_LINE, board, 0)) > -38
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) <= 6
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -4
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -3
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and grid.get(cell) == "."
        and number(latest(PLAYER_MOVED_THEIR_LINE_2, board, 0)) == 0
        and number(latest(PLAYED_LINE, board, 1)) != 7
        and latest(PLAYED_LINE, board, 0) != "a"
        and number(latest(PLAYED_LINE_2, board, 2)) != 2
        and latest(PLAYER_MOVED_THEIR_LINE, board, 2) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "f3"
        and len(listing(PLAYED_LINE, board, 0)) == 1
        and sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and grid.get(shift(cell, (0, -1))) == "."
        and 2 * cell[1] > number(latest(PLAYED_LINE_2, board, 2))
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 65
        and cell[0] - number(latest(PLAYED_LINE, board, 3)) != 1
        and count(grid, line(grid, cell, (1, 0)), "mine") != 0
        and (cell[0] + cell[1]) % 2 == 0
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves(side_of(board)) if rule is allows_3)


def fits_3(board, grid, cell):
    return (
        latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "20"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and len(listing(PLAYED_LINE, board, 0)) != 6
        and count(grid, grid, "mine") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and number(latest(MOVE_LINE, board, 0)) > len(listing(PLAYED_LINE, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 1) != "f7"
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") != 6
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b5"
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 9
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[0] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] - number(latest(MOVE_LINE, board, 0)) > -38
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) <= 6
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -4
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -3
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and grid.get(cell) == "mine"
        and number(latest(PLAYED_LINE_2, board, 0)) == 0
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    grid = read_grid(board)
    return any(fits_3(board, grid, *move) for _, rule, move in all_moves(side_of(board)) if rule is allows_3)


def fits_4(board, grid, cell):
    return (
        latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "20"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and len(listing(PLAYED_LINE, board, 0)) != 6
        and count(grid, grid, "mine") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and number(latest(MOVE_LINE, board, 0)) > len(listing(PLAYED_LINE, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 1) != "f7"
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") != 6
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b5"
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 9
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[0] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] - number(latest(MOVE_LINE, board, 0)) > -38
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) <= 6
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -4
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -3
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and number(latest(PLAYED_LINE_2, board, 2)) != 4
        and number(latest(PLAYED_LINE, board, 1)) <= 3
        and not divides(cell[1], number(latest(PLAYED_LINE_2, board, 2)))
        and number(latest(MOVE_LINE, board, 0)) > 9
        and sum(map(number, listing(PLAYED_LINE, board, 1))) > 2
        and count(grid, [shift(cell, each) for each in DIAGONAL_WAYS], "theirs") == 0
        and not any(grid.get(shift(cell, each)) == "." and grid.get(shift(shift(cell, each), each)) == "theirs" for each in DIAGONAL_WAYS)
        and unchanged(board, cell)
        and cell[0] - last_change(board, ".")[1][0] > 1
        and distance(last_change(board, ".")[1], cell) <= 3
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    grid = read_grid(board)
    return any(fits_4(board, grid, *move) for _, rule, move in all_moves(side_of(board)) if rule is allows_3)


def fits_5(board, grid, cell):
    return (
        latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d5"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "27"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "d7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "h6"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f3"
        and latest(PLAYER_MOVED_THEIR_LINE, board, 1) != "20"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 1) != "f7"
        and latest(PLAYER_MOVED_THEIR_LINE_2, board, 2) != "c5"
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 56
        and sum(map(number, listing(PLAYED_LINE, board, 1))) != 19
        and len(listing(PLAYED_LINE, board, 0)) != 6
        and count(grid, grid, "mine") != 12
        and grid.get(shift(cell, (1, -1))) != "theirs"
        and number(latest(MOVE_LINE, board, 0)) > len(listing(PLAYED_LINE, board, 0))
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "d4"
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 1) != "f7"
        and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "mine") != 6
        and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "mine") != 4
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, side_of(board), 2) != "b5"
        and cell[0] + number(latest(PLAYER_MOVED_THEIR_LINE, board, 0)) > 2
        and cell[0] + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 4
        and cell[0] + number(latest(PLAYED_LINE, board, 1)) != 4
        and cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 9
        and cell[1] + number(latest(PLAYED_LINE_2, board, 2)) != 2
        and cell[0] - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 4
        and cell[0] + number(latest(PLAYED_LINE_2, board, 0)) > 4
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) <= 1
        and lookup(PLAYER_MOVED_THEIR_LINE_2, board, 0, str(1 - number(side_of(board))), 2) != "b6"
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 2))) != 4
        and cell[1] + sum(map(number, listing(PLAYED_LINE_2, board, 0))) != 62
        and cell[1] - sum(map(number, listing(PLAYED_LINE_2, board, 0))) != -56
        and cell[0] - sum(map(number, listing(PLAYED_LINE, board, 1))) != -14
        and cell[1] - number(latest(MOVE_LINE, board, 0)) > -38
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 2)) <= 6
        and cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -4
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 2)) != -3
        and cell[1] != 5
        and cell[1] != 2
        and cell[1] != 6
        and cell[1] != 7
        and sum(map(number, listing(PLAYED_LINE_2, board, 0))) == 58
        and grid.get(shift(cell, (1, 1))) == "mine"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    grid = read_grid(board)
    return any(fits_5(board, grid, *move) for _, rule, move in all_moves(side_of(board)) if rule is allows_3)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [8] * 8:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if earliest(YOU_ARE_PLAYER_LINE, board) not in [["0", "w", "b"], ["1", "b", "w"]]:
        raise unreadable("a line like “[GAME] You are Player _ (_). Opponent is (_). Submit” that names the side to move as (0, w, b) or (1, b, w)")
    if not MOVE_LINE.search(board):
        raise unreadable("a line like “[GAME] Move #_”")


@lru_cache(maxsize=4096)
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        if could_be_legal_1(source, target):
            return allows_1, [source, target]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        source = facing(side, nth_cell(int(match[1]), [8, 8, 8, 8, 8, 8, 8, 8]))
        target = facing(side, (8 - int(match[3]), letter(match[2])))
        if could_be_legal_2(source, target):
            return allows_2, [source, target]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        cell = facing(side, (int(match[1]) - 4, int(match[2]) + 1))
        return allows_3, [cell]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a}{b} {c}{d}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 8)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ANY_ROW, 1)


def lines_back(board):
    """The game's own lines, the latest first. A player may draw a board too."""
    end = len(board)
    while end > 0:
        start = board.rfind("\n[GAME]", 0, end)
        yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]
        end = start


def facing(side, cell, last=7):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "1" else cell


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def last_drawing(board, row, cell, any_row, least):
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


@lru_cache(maxsize=16)
def drawings(board, row, cell, n):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


@lru_cache(maxsize=256)
def unchanged(board, cell):
    """Whether the cell has held the same thing on every board shown."""
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)


@lru_cache(maxsize=64)
def last_change(board, background):
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def earliest(pattern, board):
    match = pattern.search(board)
    return [field.lower() for field in match.groups()] if match else []


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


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


def items(text):
    return ITEM.findall(text)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def letter(token):
    return ord(token.lower()) - ord("a")


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


@lru_cache(maxsize=8192)
def between(a, b):
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def beyond(grid, cell, step, run):
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and grid.get(cell) == run:
        cell = shift(cell, step)
    return cell


def line(grid, cell, step):
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
