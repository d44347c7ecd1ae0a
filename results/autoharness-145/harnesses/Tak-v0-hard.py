"""A legal-move checker for Tak-v0-hard (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[place () {(_,_): [__]}], naming top_cell, n1, word1, word2, n2, is legal when:
- top_cell is not “(1) W0”
- top_cell is not “(1) F10”
- the column of top_cell minus blank 3 of the latest “[GAME] ('Player _ moved pieces from (_, _) to
  [(_,” is not -2
- the column of top_cell plus blank 3 of the latest “[Player 0] played _” for the side to move is
  at most 5
- word1 is not “c11”
- n2 is not 9
- n1 is at most 5
- blank 4 of the latest “[Player 0] played _” for n1 is at most n2
- the times n1 has been shown in “[Player 0] played _” is not 8
- the times n1 has been shown in “Available Flat Stones: _, Available Capstones: _” is not 22
- n2 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
- item n2 of blank 1 of the latest run of “- _” is 0
- blank 2 of the latest “[Player 0] played _” for n1 is at most the column of top_cell
- n2 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 11
- n2 minus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 29
- item n2 of blank 1 of the latest “- _” is 0
- item n2 of blank 1 of the latest run of “[move (2,2) {(2,3): _” is 0
- n2 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 21
- n1 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is not -2
- n2 plus blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” for n1 is not 32
- item n1 of blank 1 of the latest “[GAME] ('Player _” is not 2
- item n2 of blank 1 of the latest run of “- _” is not “two”
- item n2 of blank 1 of the latest run of “- _” is not “into”
- item the place of word2 in the alphabet of blank 1 of the latest “[GAME] ('Player _” is not
  “pieces”
- n2 minus blank 1 of the latest “[GAME] You are Player _ in Tak” is at most 30
- n2 minus item n1 of blank 1 of the latest “Available Flat Stones: _” is not 2
- n1 plus n2 plus blank 4 of the latest “[Player 0] played _” is not 7
- n2 minus item n2 of blank 1 of the latest run of “- _” is not 17
- n1 plus blank 4 of the latest “[Player 1] played _” is at most 35
- n1 plus n2 minus blank 2 of the latest “[Player 0] played _” is not 32
- n2 plus item n2 of blank 1 of the latest “- _” is not 23
- n1 plus n2 plus item n1 of blank 1 of the latest run of “[move (2,2) {(2,3): _” is not 26
- n2 minus item the place of word2 in the alphabet of blank 1 of the latest “[GAME] Player _” is
  not 19
- n2 plus blank 2 of the latest “[Player 1] played _” for the side to move is not 19
- the column of top_cell plus blank 2 of the latest “[Player 1] played _” for n1 is not 10
- the column of top_cell plus blank 6 of the latest “[Player 0] played _” for n1 is not 31
- n1 plus blank 4 of the latest “[Player 1] played _” for the side to move is not 32
- n1 minus blank 6 of the latest “[Player 0] played _” for the side to move is not -28
- n2 plus item the place of word2 in the alphabet of blank 1 of the latest “[GAME] Player _” is at
  most 35
- n2 plus item n1 minus 1 of blank 1 of the latest “Available Flat Stones: _” is not 16
- the column of top_cell plus item n1 of blank 1 of the latest “Available Flat Stones: _” is not 12
- item n1 minus 1 of blank 2 of the latest “Available Flat Stones: _, Available Capstones: _” is at
  most the column of top_cell
- the column of top_cell plus what follows n1 in blank 1 of the latest “[GAME] ('Player _” is not 7
- the column of top_cell minus blank 4 of the latest “[Player 1] played _” for n1 is over -31
- n1 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for 1 minus
  the side to move is over -2
- n1 plus n2 minus item the place of word2 in the alphabet of blank 1 of the latest run of “- _” is
  at most 33
- n1 plus n2 plus blank 4 of the latest “[Player 1] played _” for 1 minus the side to move is at
  most 64
- one of these holds:
  - top_cell is “ ” and n2 minus n1 is not -2 and blank 2 of the latest “[Player 1] played _” is at
    most n1 and the times word2 has been shown in “[Player 0] played _” is not 1 and blank 2 of the
    latest “[GAME] Player _ placed a piece on ([(_, _)]).” for n1 is not 5
  - the column of top_cell plus blank 1 of the latest “[Player 1] played _” is not 5 and the column
    of top_cell plus blank 2 of the latest “[Player 1] played _” for 1 minus the side to move is at
    most 5 and n1 is over twice item n1 of blank 1 of the latest run of “[move (2,2) {(2,3): _” and
    n1 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is not 1
  - the column of top_cell divides blank 4 of the latest “[Player 0] played _” and blank 4 of the
    latest “[Player 1] played _” is at most 11 and word2 is not “c” and the column of top_cell is
    over item n1 of blank 1 of the latest run of “[move (2,2) {(2,3): _”
  - the column of top_cell divides blank 2 of the latest “Available Flat Stones: _, Available
    Capstones: _” and n1 minus blank 3 of the latest “[Player 0] played _” is over -4 and n1 minus
    item the place of word2 in the alphabet of blank 1 of the latest run of “- _” is at most -3
  - the times n1 has been shown in “[GAME] Player _ placed a piece on ([(_, _)]).” is at most 1 and
    blank 4 of the latest “[Player 1] played _” for n1 is 0 and n2 minus blank 1 of the latest
    “Available Flat Stones: _, Available Capstones: _” is not -6
  - item n1 of blank 1 of the latest “[GAME] Player _” is 0 and the column of top_cell minus blank
    2 of the latest “[Player 1] played _” for n1 is 1
  - the sum of blank 1 of the latest “[GAME] ('Player _” is over n1
  - n1 is at most blank 6 of the latest “[Player 0] played _” and n1 is not blank 4 of the latest
    “[Player 1] played _” and n1 minus blank 1 of the latest “Available Flat Stones: _, Available
    Capstones: _” is not -20 and n2 plus blank 3 of the latest “[Player 0] played _” is at most 31
    and n1 plus n2 plus item n2 of blank 1 of the latest “Available Flat Stones: _” is over 24
  - the column of top_cell is blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).”
    and the times n1 has been shown in “[Player 0] played _” is over 1
  - n2 plus the sum of blank 1 of the latest “[GAME] Player _” is 13

[place (_,_) {(_,_): [__]}], naming top_cell, n1, n2, n3, word1, word2, n4, is legal when:
- top_cell is not off the board
- blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for the side to move
  is not 3
- the column of top_cell minus blank 4 of the latest “[Player 0] played _” is over -2
- the column of top_cell minus blank 6 of the latest “[Player 0] played _” for the side to move is
  not -6
- n4 is not 9
- n4 is not 4
- n4 is not 6
- n4 is not 13
- n3 is at most 5
- n4 is at most 31
- the second half of word1 is not “22”
- n4 is not among blank 1 of the latest run of “- _”
- blank 1 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is at most n2
- the times n3 has been shown in “[Player 0] played _” is not 12
- the times n2 has been shown in “Available Flat Stones: _, Available Capstones: _” is not 3
- n4 is not the length of blank 1 of the latest “- _”
- the times n2 has been shown in “[GAME] Player _ placed a piece on ([(_, _)]).” is not 11
- blank 2 of the latest “[Player 0] played _” for n3 is at most the column of top_cell
- n4 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
- n4 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 11
- blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n3 is at most
  blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” for n3
- blank 4 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n3 is at most
  blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).”
- n3 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is not -2
- n4 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 31
- n4 minus blank 4 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n3 is not
  8
- n4 plus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n1 is not
  12
- n4 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 21
- n4 plus blank 2 of the latest “[Player 0] played _” for n3 is not 25
- n4 plus blank 2 of the latest “[Player 0] played _” for n1 is not 15
- n4 minus blank 6 of the latest “[Player 0] played _” for n2 is not 7
- n4 plus blank 2 of the latest “Available Flat Stones: _, Available Capstones: _” is not 29
- n4 plus blank 1 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is not 14
- n3 minus blank 3 of the latest “[Player 0] played _” for n1 is not -1
- n3 minus blank 3 of the latest “[Player 0] played _” for n1 is not -5
- n3 plus the sum of blank 1 of the latest “[GAME] ('Player _” is not 9
- n4 minus the length of blank 1 of the latest “[GAME] ('Player _” is not 23
- n4 plus item n2 of blank 1 of the latest run of “- _” is not 19
- n4 minus item n2 of blank 1 of the latest “- _” is not 18
- item n1 minus 1 of blank 1 of the latest “[GAME] ('Player _” is at most n4
- n3 plus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for the side
  to move is not 7
- the column of top_cell plus blank 2 of the latest “[Player 0] played _” for n3 is not 7
- n3 plus blank 3 of the latest “[Player 0] played _” for the side to move is not 7
- the column of top_cell plus blank 2 of the latest “[Player 1] played _” for n3 is not 10
- the column of top_cell plus blank 2 of the latest “[Player 0] played _” for n3 is not 9
- the column of top_cell plus blank 2 of the latest “[Player 0] played _” for n1 is not 136
- the column of top_cell plus blank 6 of the latest “[Player 0] played _” for n3 is at most 34
- n1 plus n2 plus n3 plus n4 minus blank 6 of the latest “[Player 0] played _” for n1 is not 576
- n1 plus n2 plus n3 plus n4 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_,
  _) to [(_,” is not 456
- n3 minus item n1 minus 1 of blank 1 of the latest “- _” is not -3
- n3 plus blank 4 of the latest “[Player 0] played _” for 1 minus the side to move is not 6
- n3 minus blank 6 of the latest “[Player 0] played _” for 1 minus the side to move is not -1
- n1 plus n2 plus n3 plus n4 minus blank 3 of the latest “[GAME] Player _ placed a piece on ([(_,
  _)]).” for 1 minus the side to move is not 211
- one of these holds:
  - word2 is not “c” and n4 is at most 21 and the times n3 has been shown in “[GAME] Player _
    placed a piece on ([(_, _)]).” is at most 2 and the column of top_cell is not blank 2 of the
    latest “[Player 1] played _” for n3 and n3 plus blank 3 of the latest “[GAME] Player _ placed a
    piece on ([(_, _)]).” is over 2
  - the column of top_cell minus blank 4 of the latest “[Player 1] played _” for the side to move
    is not -11 and word2 is not “c” and n4 minus n3 is not 25 and the times n3 has been shown in
    “[GAME] Player _ placed a piece on ([(_, _)]).” is not 6 and n3 plus blank 3 of the latest
    “[Player 0] played _” for n1 is at most 2 and n4 plus blank 2 of the latest “Available Flat
    Stones: _, Available Capstones: _” is not 11 and n3 plus blank 4 of the latest “[Player 1]
    played _” is at most 12 and n3 minus blank 1 of the latest “[Player 1] played _” is over -3
  - blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” is not 3 and the column
    of top_cell plus blank 3 of the latest “[Player 0] played _” is over 5 and word2 is not “c” and
    n1 plus blank 1 of the latest “[Player 0] played _” is over 329 and n4 minus blank 4 of the
    latest “[Player 1] played _” for n3 is over -11 and n4 minus the length of blank 1 of the
    latest “[GAME] ('Player _” is at most 22
  - the column of top_cell is at most blank 3 of the latest “[GAME] ('Player _ moved pieces from
    (_, _) to [(_,” and n4 is not 0 and word2 is blank 5 of the latest “[Player 0] played _” for n3
  - word 0 of top_cell is not “(1)” and word1 is not “c0” and n3 plus blank 6 of the latest
    “[Player 0] played _” for n3 is over 4

[move (_,_) {(_,_): [__]}], naming top_cell1, top_cell2, n1, n2, word1, word2, n3, is legal when:
- the column of top_cell1 minus blank 2 of the latest “[Player 1] played _” is not 5
- the column of top_cell1 minus blank 2 of the latest “[Player 0] played _” for the side to move is
  not -3
- the column of top_cell1 minus blank 4 of the latest “[Player 0] played _” for the side to move is
  not -3
- the column of top_cell1 minus blank 2 of the latest “[Player 0] played _” for 1 minus the side to
  move is not -3
- n3 is not 12
- word1 is not “c10”
- n3 is not 9
- word1 is not “c11”
- n3 is not 4
- word1 is not “c30”
- n3 is not 13
- n3 is not 27
- the distance from top_cell1 to top_cell2 is at most 1
- n2 minus n1 is over -2
- n2 minus n1 is at most 1
- n3 is not among blank 1 of the latest run of “- _”
- blank 4 of the latest “[Player 0] played _” for n1 is at most n2
- the times n2 has been shown in “[GAME] Player _ placed a piece on ([(_, _)]).” is over 1
- the times n2 has been shown in “[Player 0] played _” is not 1
- the times n1 has been shown in “[GAME] Player _ placed a piece on ([(_, _)]).” is not 2
- the times n1 has been shown in “[Player 0] played _” is not 3
- n3 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
- n3 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 11
- n1 plus blank 3 of the latest “[Player 0] played _” for n2 is not 6
- n3 minus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n1 is not
  6
- the times n1 has been shown in “Available Flat Stones: _, Available Capstones: _” is at most 91
- n2 minus blank 2 of the latest “[Player 0] played _” for n1 is not -22
- n3 plus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n1 is not
  7
- n3 plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 31
- n3 plus blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” for n2 is not 14
- n3 minus blank 3 of the latest “[Player 0] played _” for n2 is not -5
- n2 plus blank 3 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” is not 10
- n3 plus blank 1 of the latest “[Player 0] played _” is over 1
- n3 minus item n1 of blank 1 of the latest “Available Flat Stones: _” is not 8
- n3 plus item n2 of blank 1 of the latest “Available Flat Stones: _” is not 7
- n1 minus item n2 of blank 1 of the latest “[GAME] ('Player _” is not -2
- n3 plus blank 6 of the latest “[Player 0] played _” for n1 is at most 31
- n3 minus what follows n1 in blank 1 of the latest “[GAME] Player _” is not 29
- n3 plus the sum of blank 1 of the latest “[GAME] Player _” is over 0
- n1 minus item n2 of blank 1 of the latest “Available Flat Stones: _” is over -21
- the column of top_cell2 minus blank 3 of the latest “[Player 0] played _” for n1 is not -5
- the column of top_cell2 minus blank 4 of the latest “[Player 1] played _” for n2 is not -5
- the column of top_cell1 minus blank 4 of the latest “[Player 1] played _” for n2 is not -5
- n2 minus blank 4 of the latest “[Player 1] played _” for the side to move is not -30
- n3 plus item n1 of blank 1 of the latest “[GAME] ('Player _” is at most 33
- the column of top_cell2 plus blank 6 of the latest “[Player 0] played _” for n1 is at most 13
- the column of top_cell1 minus what follows n1 in blank 1 of the latest run of “[move (2,2)
  {(2,3): _” is not -2
- the column of top_cell2 plus blank 6 of the latest “[Player 0] played _” for n2 is at most 32
- the column of top_cell2 minus what follows n1 in blank 1 of the latest run of “[move (2,2)
  {(2,3): _” is not -2
- n1 plus n2 plus n3 minus blank 4 of the latest “[Player 1] played _” is at most 36
- the column of top_cell2 minus item n1 of blank 1 of the latest run of “[move (2,2) {(2,3): _” is
  not -3
- n1 plus n2 plus n3 plus blank 6 of the latest “[Player 0] played _” for n1 is at most 64
- n3 plus blank 4 of the latest “[Player 1] played _” for 1 minus the side to move is not 21
- n1 minus blank 4 of the latest “[Player 1] played _” for 1 minus the side to move is not -28
- n2 minus blank 4 of the latest “[Player 1] played _” for 1 minus the side to move is not -28
- n2 plus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move is not 9
- one of these holds:
  - top_cell1 and top_cell2 share a row, column or diagonal and n2 minus n1 is 0 and word2 is blank
    5 of the latest “[Player 0] played _” for n2 and the times n1 has been shown in “[Player 0]
    played _” is not 14 and it is not so that the column of top_cell2 divides blank 3 of the latest
    “[Player 0] played _”
  - blank 1 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” is at most blank 2 of the
    latest “[GAME] Player _ placed a piece on ([(_, _)]).” and word2 is “f” and the columns right
    from top_cell1 to top_cell2 is at most 0 and n2 is blank 3 of the latest “[Player 0] played _”
    for n1 and the column of top_cell1 is blank 2 of the latest “[Player 0] played _” for n1 and
    the column of top_cell2 is blank 4 of the latest “[Player 0] played _” for n1
  - it is not so that the column of top_cell1 divides blank 1 of the latest “[GAME] You are Player
    _ in Tak” and n2 is at most blank 6 of the latest “[Player 0] played _” for n2 and word2 is
    blank 5 of the latest “[Player 0] played _” for n1 and the times n2 has been shown in “[GAME]
    ('Player _ moved pieces from (_, _) to [(_,” is at most 7 and n1 plus blank 1 of the latest
    “Available Flat Stones: _, Available Capstones: _” is not 6 and n3 plus blank 1 of the latest
    “Available Flat Stones: _, Available Capstones: _” is not 16
  - n3 minus n2 is not 6 and blank 6 of the latest “[Player 0] played _” for n2 is at most n3 and
    the times n2 has been shown in “[Player 0] played _” is at most 6 and the column of top_cell2
    is not blank 2 of the latest “[Player 1] played _” for n1 and the column of top_cell2 is at
    most twice blank 2 of the latest “[Player 1] played _” for n1 and n1 minus item n2 of blank 1
    of the latest run of “[move (2,2) {(2,3): _” is not 1
  - the column of top_cell1 minus blank 1 of the latest “Available Flat Stones: _, Available
    Capstones: _” is not -9 and word2 is blank 3 of the latest “[Player 1] played _” for n2 and n1
    divides blank 2 of the latest “[Player 0] played _” for n2 and the column of top_cell1 is not
    blank 2 of the latest “[Player 0] played _” for n1 and n3 divides the length of blank 2 of the
    latest “Available Flat Stones: _, Available Capstones: _” for the side to move
  - n3 is not 1 and n1 is not 2 and n3 is blank 6 of the latest “[Player 0] played _” for n2 and n1
    is blank 3 of the latest “[Player 0] played _” for n1
  - top_cell1 is not “(1) W20” and word2 is blank 3 of the latest “[Player 1] played _” and blank 2
    of the latest “[Player 1] played _” for n1 is not 0 and blank 3 of the latest “[GAME] Player _
    placed a piece on ([(_, _)]).” is at most blank 3 of the latest “[GAME] Player _ placed a piece
    on ([(_, _)]).” for n1 and the column of top_cell1 is not blank 3 of the latest “[Player 0]
    played _” for n1 and n2 plus blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _)
    to [(_,” for n1 is not 3
  - top_cell1 is not “(3) F11/F0/F11” and blank 4 of the latest “[Player 0] played _” is over 2 and
    it is not so that n1 divides blank 1 of the latest “[Player 1] played _” and n3 is over blank 6
    of the latest “[Player 0] played _” for n2 and n3 is not blank 2 of the latest “[Player 1]
    played _” for n1 and the column of top_cell2 divides blank 3 of the latest “[Player 0] played
    _” for n2
  - it is not so that top_cell1 and top_cell2 share a row, column or diagonal and word2 is “f” and
    n2 is at most blank 4 of the latest “[Player 0] played _” for n2 and the times n2 has been
    shown in “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is at most 3
  - n1 is blank 3 of the latest “[Player 0] played _” for n1 and n2 divides blank 1 of the latest
    “[GAME] ('Player _ moved pieces from (_, _) to [(_,” and the column of top_cell1 is item n2 of
    blank 1 of the latest “[GAME] Player _” and the column of top_cell2 plus blank 2 of the latest
    “[Player 0] played _” for n2 is not 1
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_1_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_2 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_3 = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CF])\s*(0|[1-9]\d*)\s*\]\}\]")
ACTION_3_NAME_1 = re.compile(r"(?<!\w)[CF](?:0|[1-9]\d*)(?!\w)")
ROW = re.compile(r"^\s*\d+\s+\|([^|]+(?:\|[^|]+){5})\|\s*$")
CELL = re.compile(r"[^|]+")
ANY_ROW = re.compile(r"^\s*\d+\s+\|[ ()\dCFW]+(?:\|[ ()\dCFW]+)+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
AVAILABLE_FLAT_STONES_LINE = re.compile(r"(?m)^Available Flat Stones:(.*)")
AVAILABLE_FLAT_STONES_LINE_2 = re.compile(r"(?m)^Available Flat Stones: (\d+), Available Capstones:(.*)")
MOVE_LINE = re.compile(r"(?m)^[ \t]*\[move \(2,2\) \{\(2,3\):(.*)")
AVAILABLE_FLAT_STONES_LINE_3 = re.compile(r"(?m)^Available Flat Stones: (\d+), Available Capstones: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Tak")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_PLACED_PIECE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) placed a piece on \(\[\((\d+), (\d+)\)\]\)\.")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] \('Player(.*)")
PLAYER_MOVED_PIECES_LINE = re.compile(r"(?m)^\[GAME\] \('Player (\d+) moved pieces from \((\d+), (\d+)\) to \[\((\d+), ")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_LINE_3 = re.compile(r"(?ms)^\[Player \d+\] .*?\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CF])\s*(0|[1-9]\d*)\s*\]\}\]")
GAME = "Tak-v0-hard (2 players)"


def could_be_legal_1(top_cell, n1, word1, word2, n2):
    return word1 != "c11" and n2 != 9 and n1 <= 5


def allows_1(board, grid, top_cell, n1, word1, word2, n2):
    return (
        grid.get(top_cell) != "(1) W0"
        and grid.get(top_cell) != "(1) F10"
        and top_cell[1] - number(latest(PLAYER_MOVED_PIECES_LINE, board, 2)) != -2
        and top_cell[1] + number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 2)) <= 5
        and number(lookup(PLAYED_LINE, board, 0, str(n1), 3)) <= n2
        and logged(PLAYED_LINE, board, 2, str(n1)) != 8
        and logged(AVAILABLE_FLAT_STONES_LINE_3, board, 1, str(n1)) != 22
        and n2 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and number(item(listing(LINE, board, 0), n2)) == 0
        and number(lookup(PLAYED_LINE_3, board, 0, str(n1), 1)) <= top_cell[1]
        and n2 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 11
        and n2 - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 29
        and number(item(items(latest(LINE, board, 0)), n2)) == 0
        and number(item(listing(MOVE_LINE, board, 0), n2)) == 0
        and n2 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 21
        and n1 - number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) != -2
        and n2 + number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(n1), 1)) != 32
        and number(item(items(latest(PLAYER_LINE_2, board, 0)), n1)) != 2
        and item(listing(LINE, board, 0), n2) != "two"
        and item(listing(LINE, board, 0), n2) != "into"
        and item(items(latest(PLAYER_LINE_2, board, 0)), letter(word2)) != "pieces"
        and n2 - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= 30
        and n2 - number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n1)) != 2
        and n1 + n2 + number(latest(PLAYED_LINE_3, board, 3)) != 7
        and n2 - number(item(listing(LINE, board, 0), n2)) != 17
        and n1 + number(latest(PLAYED_LINE_2, board, 3)) <= 35
        and n1 + n2 - number(latest(PLAYED_LINE, board, 1)) != 32
        and n2 + number(item(items(latest(LINE, board, 0)), n2)) != 23
        and n1 + n2 + number(item(listing(MOVE_LINE, board, 0), n1)) != 26
        and n2 - number(item(items(latest(PLAYER_LINE, board, 0)), letter(word2))) != 19
        and n2 + number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 1)) != 19
        and top_cell[1] + number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1)) != 10
        and top_cell[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n1), 5)) != 31
        and n1 + number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 3)) != 32
        and n1 - number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 5)) != -28
        and n2 + number(item(items(latest(PLAYER_LINE, board, 0)), letter(word2))) <= 35
        and n2 + number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n1 - 1)) != 16
        and top_cell[1] + number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n1)) != 12
        and number(item(items(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 1)), n1 - 1)) <= top_cell[1]
        and top_cell[1] + number(after(items(latest(PLAYER_LINE_2, board, 0)), str(n1))) != 7
        and top_cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(n1), 3)) > -31
        and n1 - number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(1 - number(side_of(board))), 1)) > -2
        and n1 + n2 - number(item(listing(LINE, board, 0), letter(word2))) <= 33
        and n1 + n2 + number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) <= 64
        and (
            (
                grid.get(top_cell) == " "
                and n2 - n1 != -2
                and number(latest(PLAYED_LINE_2, board, 1)) <= n1
                and logged(PLAYED_LINE, board, 4, word2) != 1
                and number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(n1), 1)) != 5
            )
            or (
                top_cell[1] + number(latest(PLAYED_LINE_2, board, 0)) != 5
                and top_cell[1] + number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 1)) <= 5
                and n1 > 2 * number(item(listing(MOVE_LINE, board, 0), n1))
                and n1 - number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) != 1
            )
            or (
                divides(top_cell[1], number(latest(PLAYED_LINE, board, 3)))
                and number(latest(PLAYED_LINE_2, board, 3)) <= 11
                and word2 != "c"
                and top_cell[1] > number(item(listing(MOVE_LINE, board, 0), n1))
            )
            or (
                divides(top_cell[1], number(latest(AVAILABLE_FLAT_STONES_LINE_3, board, 1)))
                and n1 - number(latest(PLAYED_LINE, board, 2)) > -4
                and n1 - number(item(listing(LINE, board, 0), letter(word2))) <= -3
            )
            or (
                logged(PLAYER_PLACED_PIECE_LINE, board, 2, str(n1)) <= 1
                and number(lookup(PLAYED_LINE_2, board, 0, str(n1), 3)) == 0
                and n2 - number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != -6
            )
            or (
                number(item(items(latest(PLAYER_LINE, board, 0)), n1)) == 0
                and top_cell[1] - number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1)) == 1
            )
            or sum(map(number, items(latest(PLAYER_LINE_2, board, 0)))) > n1
            or (
                n1 <= number(latest(PLAYED_LINE, board, 5))
                and n1 != number(latest(PLAYED_LINE_2, board, 3))
                and n1 - number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != -20
                and n2 + number(latest(PLAYED_LINE, board, 2)) <= 31
                and n1 + n2 + number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n2)) > 24
            )
            or (
                top_cell[1] == number(latest(PLAYER_PLACED_PIECE_LINE, board, 1))
                and logged(PLAYED_LINE, board, 5, str(n1)) > 1
            )
            or n2 + sum(map(number, items(latest(PLAYER_LINE, board, 0)))) == 13
        )
    )


def could_be_legal_2(top_cell, n1, n2, n3, word1, word2, n4):
    return (
        n4 != 9
        and n4 != 4
        and n4 != 6
        and n4 != 13
        and n3 <= 5
        and n4 <= 31
        and halves(word1)[1] != "22"
    )


def allows_2(board, grid, top_cell, n1, n2, n3, word1, word2, n4):
    return (
        top_cell in grid
        and number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, side_of(board), 1)) != 3
        and top_cell[1] - number(latest(PLAYED_LINE_3, board, 3)) > -2
        and top_cell[1] - number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 5)) != -6
        and str(n4) not in listing(LINE, board, 0)
        and number(latest(PLAYER_MOVED_PIECES_LINE, board, 0)) <= n2
        and logged(PLAYED_LINE_3, board, 5, str(n3)) != 12
        and logged(AVAILABLE_FLAT_STONES_LINE_2, board, 0, str(n2)) != 3
        and n4 != len(items(latest(LINE, board, 0)))
        and logged(PLAYER_PLACED_PIECE_LINE, board, 0, str(n2)) != 11
        and number(lookup(PLAYED_LINE_3, board, 0, str(n3), 1)) <= top_cell[1]
        and n4 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n4 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 11
        and number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n3), 1)) <= number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(n3), 1))
        and number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n3), 3)) <= number(latest(PLAYER_PLACED_PIECE_LINE, board, 1))
        and n3 - number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) != -2
        and n4 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 31
        and n4 - number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n3), 3)) != 8
        and n4 + number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n1), 1)) != 12
        and n4 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 21
        and n4 + number(lookup(PLAYED_LINE, board, 0, str(n3), 1)) != 25
        and n4 + number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) != 15
        and n4 - number(lookup(PLAYED_LINE, board, 0, str(n2), 5)) != 7
        and n4 + number(latest(AVAILABLE_FLAT_STONES_LINE_3, board, 1)) != 29
        and n4 + number(latest(PLAYER_MOVED_PIECES_LINE, board, 0)) != 14
        and n3 - number(lookup(PLAYED_LINE, board, 0, str(n1), 2)) != -1
        and n3 - number(lookup(PLAYED_LINE, board, 0, str(n1), 2)) != -5
        and n3 + sum(map(number, items(latest(PLAYER_LINE_2, board, 0)))) != 9
        and n4 - len(items(latest(PLAYER_LINE_2, board, 0))) != 23
        and n4 + number(item(listing(LINE, board, 0), n2)) != 19
        and n4 - number(item(items(latest(LINE, board, 0)), n2)) != 18
        and number(item(items(latest(PLAYER_LINE_2, board, 0)), n1 - 1)) <= n4
        and n3 + number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, side_of(board), 1)) != 7
        and top_cell[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n3), 1)) != 7
        and n3 + number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 2)) != 7
        and top_cell[1] + number(lookup(PLAYED_LINE_2, board, 0, str(n3), 1)) != 10
        and top_cell[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n3), 1)) != 9
        and top_cell[1] + number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) != 136
        and top_cell[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n3), 5)) <= 34
        and n1 + n2 + n3 + n4 - number(lookup(PLAYED_LINE, board, 0, str(n1), 5)) != 576
        and n1 + n2 + n3 + n4 - number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) != 456
        and n3 - number(item(items(latest(LINE, board, 0)), n1 - 1)) != -3
        and n3 + number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 3)) != 6
        and n3 - number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 5)) != -1
        and n1 + n2 + n3 + n4 - number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(1 - number(side_of(board))), 2)) != 211
        and (
            (
                word2 != "c"
                and n4 <= 21
                and logged(PLAYER_PLACED_PIECE_LINE, board, 1, str(n3)) <= 2
                and top_cell[1] != number(lookup(PLAYED_LINE_2, board, 0, str(n3), 1))
                and n3 + number(latest(PLAYER_PLACED_PIECE_LINE, board, 2)) > 2
            )
            or (
                top_cell[1] - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 3)) != -11
                and word2 != "c"
                and n4 - n3 != 25
                and logged(PLAYER_PLACED_PIECE_LINE, board, 1, str(n3)) != 6
                and n3 + number(lookup(PLAYED_LINE, board, 0, str(n1), 2)) <= 2
                and n4 + number(latest(AVAILABLE_FLAT_STONES_LINE_3, board, 1)) != 11
                and n3 + number(latest(PLAYED_LINE_2, board, 3)) <= 12
                and n3 - number(latest(PLAYED_LINE_2, board, 0)) > -3
            )
            or (
                number(latest(PLAYER_PLACED_PIECE_LINE, board, 1)) != 3
                and top_cell[1] + number(latest(PLAYED_LINE, board, 2)) > 5
                and word2 != "c"
                and n1 + number(latest(PLAYED_LINE, board, 0)) > 329
                and n4 - number(lookup(PLAYED_LINE_2, board, 0, str(n3), 3)) > -11
                and n4 - len(items(latest(PLAYER_LINE_2, board, 0))) <= 22
            )
            or (
                top_cell[1] <= number(latest(PLAYER_MOVED_PIECES_LINE, board, 2))
                and n4 != 0
                and word2 == lookup(PLAYED_LINE_3, board, 0, str(n3), 4)
            )
            or (
                part(grid, top_cell, 0) != "(1)"
                and word1 != "c0"
                and n3 + number(lookup(PLAYED_LINE_3, board, 0, str(n3), 5)) > 4
            )
        )
    )


def could_be_legal_3(top_cell1, top_cell2, n1, n2, word1, word2, n3):
    return (
        n3 != 12
        and word1 != "c10"
        and n3 != 9
        and word1 != "c11"
        and n3 != 4
        and word1 != "c30"
        and n3 != 13
        and n3 != 27
        and distance(top_cell1, top_cell2) <= 1
        and n2 - n1 > -2
        and n2 - n1 <= 1
    )


def allows_3(board, grid, top_cell1, top_cell2, n1, n2, word1, word2, n3):
    return (
        top_cell1[1] - number(latest(PLAYED_LINE_2, board, 1)) != 5
        and top_cell1[1] - number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 1)) != -3
        and top_cell1[1] - number(lookup(PLAYED_LINE_3, board, 0, side_of(board), 3)) != -3
        and top_cell1[1] - number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 1)) != -3
        and str(n3) not in listing(LINE, board, 0)
        and number(lookup(PLAYED_LINE, board, 0, str(n1), 3)) <= n2
        and logged(PLAYER_PLACED_PIECE_LINE, board, 2, str(n2)) > 1
        and logged(PLAYED_LINE, board, 5, str(n2)) != 1
        and logged(PLAYER_PLACED_PIECE_LINE, board, 2, str(n1)) != 2
        and logged(PLAYED_LINE, board, 5, str(n1)) != 3
        and n3 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n3 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 11
        and n1 + number(lookup(PLAYED_LINE, board, 0, str(n2), 2)) != 6
        and n3 - number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n1), 1)) != 6
        and logged(AVAILABLE_FLAT_STONES_LINE_3, board, 1, str(n1)) <= 91
        and n2 - number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) != -22
        and n3 + number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n1), 1)) != 7
        and n3 + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 31
        and n3 + number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(n2), 1)) != 14
        and n3 - number(lookup(PLAYED_LINE_3, board, 0, str(n2), 2)) != -5
        and n2 + number(latest(PLAYER_PLACED_PIECE_LINE, board, 2)) != 10
        and n3 + number(latest(PLAYED_LINE, board, 0)) > 1
        and n3 - number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n1)) != 8
        and n3 + number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n2)) != 7
        and n1 - number(item(items(latest(PLAYER_LINE_2, board, 0)), n2)) != -2
        and n3 + number(lookup(PLAYED_LINE, board, 0, str(n1), 5)) <= 31
        and n3 - number(after(items(latest(PLAYER_LINE, board, 0)), str(n1))) != 29
        and n3 + sum(map(number, items(latest(PLAYER_LINE, board, 0)))) > 0
        and n1 - number(item(items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)), n2)) > -21
        and top_cell2[1] - number(lookup(PLAYED_LINE_3, board, 0, str(n1), 2)) != -5
        and top_cell2[1] - number(lookup(PLAYED_LINE_2, board, 0, str(n2), 3)) != -5
        and top_cell1[1] - number(lookup(PLAYED_LINE_2, board, 0, str(n2), 3)) != -5
        and n2 - number(lookup(PLAYED_LINE_2, board, 0, side_of(board), 3)) != -30
        and n3 + number(item(items(latest(PLAYER_LINE_2, board, 0)), n1)) <= 33
        and top_cell2[1] + number(lookup(PLAYED_LINE, board, 0, str(n1), 5)) <= 13
        and top_cell1[1] - number(after(listing(MOVE_LINE, board, 0), str(n1))) != -2
        and top_cell2[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n2), 5)) <= 32
        and top_cell2[1] - number(after(listing(MOVE_LINE, board, 0), str(n1))) != -2
        and n1 + n2 + n3 - number(latest(PLAYED_LINE_2, board, 3)) <= 36
        and top_cell2[1] - number(item(listing(MOVE_LINE, board, 0), n1)) != -3
        and n1 + n2 + n3 + number(lookup(PLAYED_LINE_3, board, 0, str(n1), 5)) <= 64
        and n3 + number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != 21
        and n1 - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != -28
        and n2 - number(lookup(PLAYED_LINE_2, board, 0, str(1 - number(side_of(board))), 3)) != -28
        and n2 + number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 1)) != 9
        and (
            (
                in_line(top_cell1, top_cell2)
                and n2 - n1 == 0
                and word2 == lookup(PLAYED_LINE_3, board, 0, str(n2), 4)
                and logged(PLAYED_LINE_3, board, 3, str(n1)) != 14
                and not divides(top_cell2[1], number(latest(PLAYED_LINE, board, 2)))
            )
            or (
                number(latest(PLAYER_PLACED_PIECE_LINE, board, 0)) <= number(latest(PLAYER_PLACED_PIECE_LINE, board, 1))
                and word2 == "f"
                and top_cell2[1] - top_cell1[1] <= 0
                and n2 == number(lookup(PLAYED_LINE_3, board, 0, str(n1), 2))
                and top_cell1[1] == number(lookup(PLAYED_LINE_3, board, 0, str(n1), 1))
                and top_cell2[1] == number(lookup(PLAYED_LINE_3, board, 0, str(n1), 3))
            )
            or (
                not divides(top_cell1[1], number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n2 <= number(lookup(PLAYED_LINE_3, board, 0, str(n2), 5))
                and word2 == lookup(PLAYED_LINE_3, board, 0, str(n1), 4)
                and logged(PLAYER_MOVED_PIECES_LINE, board, 2, str(n2)) <= 7
                and n1 + number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != 6
                and n3 + number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != 16
            )
            or (
                n3 - n2 != 6
                and number(lookup(PLAYED_LINE_3, board, 0, str(n2), 5)) <= n3
                and logged(PLAYED_LINE, board, 2, str(n2)) <= 6
                and top_cell2[1] != number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1))
                and top_cell2[1] <= 2 * number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1))
                and n1 - number(item(listing(MOVE_LINE, board, 0), n2)) != 1
            )
            or (
                top_cell1[1] - number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != -9
                and word2 == lookup(PLAYED_LINE_2, board, 0, str(n2), 2)
                and divides(n1, number(lookup(PLAYED_LINE_3, board, 0, str(n2), 1)))
                and top_cell1[1] != number(lookup(PLAYED_LINE_3, board, 0, str(n1), 1))
                and divides(n3, len(items(lookup(AVAILABLE_FLAT_STONES_LINE_2, board, 0, side_of(board), 1))))
            )
            or (
                n3 != 1
                and n1 != 2
                and n3 == number(lookup(PLAYED_LINE_3, board, 0, str(n2), 5))
                and n1 == number(lookup(PLAYED_LINE_3, board, 0, str(n1), 2))
            )
            or (
                grid.get(top_cell1) != "(1) W20"
                and word2 == latest(PLAYED_LINE_2, board, 2)
                and number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1)) != 0
                and number(latest(PLAYER_PLACED_PIECE_LINE, board, 2)) <= number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(n1), 2))
                and top_cell1[1] != number(lookup(PLAYED_LINE_3, board, 0, str(n1), 2))
                and n2 + number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n1), 1)) != 3
            )
            or (
                grid.get(top_cell1) != "(3) F11/F0/F11"
                and number(latest(PLAYED_LINE, board, 3)) > 2
                and not divides(n1, number(latest(PLAYED_LINE_2, board, 0)))
                and n3 > number(lookup(PLAYED_LINE, board, 0, str(n2), 5))
                and n3 != number(lookup(PLAYED_LINE_2, board, 0, str(n1), 1))
                and divides(top_cell2[1], number(lookup(PLAYED_LINE_3, board, 0, str(n2), 2)))
            )
            or (
                not in_line(top_cell1, top_cell2)
                and word2 == "f"
                and n2 <= number(lookup(PLAYED_LINE_3, board, 0, str(n2), 3))
                and logged(PLAYER_MOVED_PIECES_LINE, board, 2, str(n2)) <= 3
            )
            or (
                n1 == number(lookup(PLAYED_LINE_3, board, 0, str(n1), 2))
                and divides(n2, number(latest(PLAYER_MOVED_PIECES_LINE, board, 0)))
                and top_cell1[1] == number(item(items(latest(PLAYER_LINE, board, 0)), n2))
                and top_cell2[1] + number(lookup(PLAYED_LINE_3, board, 0, str(n2), 1)) != 1
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    writers = [
        lambda: "[place () {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_1_NAME_1, board, random.choice(["C", "F", "W"]) + str(draw(0, 31, reach))) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_2_NAME_1, board, random.choice(["F", "C", "W"]) + str(draw(0, 31, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + ") {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_3_NAME_1, board, random.choice(["C", "F"]) + str(draw(0, 11, reach))) + "]}]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [6] * 6:
        raise unreadable("the latest board to have 6 rows of 6 cells")
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Tak” that names the side to move as 0 or 1")
    if not LINE.search(board):
        raise unreadable("a line like “- _”")
    if not AVAILABLE_FLAT_STONES_LINE.search(board):
        raise unreadable("a line like “Available Flat Stones: _”")
    if not AVAILABLE_FLAT_STONES_LINE_2.search(board):
        raise unreadable("a line like “Available Flat Stones: _, Available Capstones: _”")
    if not MOVE_LINE.search(board):
        raise unreadable("a line like “[move (2,2) {(2,3): _”")
    if not AVAILABLE_FLAT_STONES_LINE_3.search(board):
        raise unreadable("a line like “Available Flat Stones: _, Available Capstones: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        top_cell = (0, int(match[2]))
        n1 = int(match[1])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n2 = int(match[4])
        if could_be_legal_1(top_cell, n1, word1, word2, n2):
            return allows_1, [top_cell, n1, word1, word2, n2]
    if match := ACTION_2.fullmatch(action.strip()):
        top_cell = (0, int(match[4]))
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n4 = int(match[6])
        if could_be_legal_2(top_cell, n1, n2, n3, word1, word2, n4):
            return allows_2, [top_cell, n1, n2, n3, word1, word2, n4]
    if match := ACTION_3.fullmatch(action.strip()):
        top_cell1 = (0, int(match[2]))
        top_cell2 = (0, int(match[4]))
        n1 = int(match[1])
        n2 = int(match[3])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n3 = int(match[6])
        if could_be_legal_3(top_cell1, top_cell2, n1, n2, word1, word2, n3):
            return allows_3, [top_cell1, top_cell2, n1, n2, word1, word2, n3]
    return None, []


@cache
def all_moves():
    actions = [f"[place () {{({a},{b}): [{c}{d}]}}]" for a in range(8) for b in range(6) for c in ["C", "F", "W"] for d in range(47)]
    actions += [f"[move ({a},{b}) {{({c},{d}): [{e}{f}]}}]" for a in range(6) for b in range(6) for c in range(6) for d in range(6) for e in ["C", "F"] for f in range(12)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = [row for row in read_rows(board) if row][-2:]
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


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


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def letter(token):
    return ord(token.lower()) - ord("a")


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


def part(grid, cell, index):
    """One of the words that a cell shows."""
    return item(grid.get(cell, "").lower().split(" "), index)


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def shown(name, board, otherwise):
    """One of the names near the end of the text, as a rule."""
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
