"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 72
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is at most
  155
- n is not 0
- blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n is not
  199
- item n of blank 1 of the latest “[GAME] Showdown: _” is not 146
- item n of blank 1 of the latest “[GAME] Showdown: _” is not 100
- item n of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is
  not 5
- item n of blank 3 of the latest run of “[Player _] [_ _]” is not 8
- item n of blank 1 of the latest “[GAME] Showdown: _” is not 7
- item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 61
- item n of blank 1 of the latest “[GAME] Showdown: _” is at most 198
- n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 173
- n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 160
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
- one of these holds:
  - blank 1 of the latest “[GAME] ### Round _/25” is not 1 and the last of blank 2 of the latest
    “[GAME] Player _ -> _” is 0 and word is “bet” and n divides blank 1 of the latest “[GAME] You
    are Player _ in a” and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _
    → Player _. (Bankrolls P0: _” is at most 199 and n plus the last of blank 1 of the latest
    “[GAME] Showdown: _” is at most 197
  - the side to move is “1” and word is “bet” and the last of blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n and for some move, blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not
    200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move
    is not 4 and blank 3 of the latest “[Player _] [_ _]” for n is not 8 and the times n has been
    shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 1 and n is not
    item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 61 and item n of
    blank 1 of the latest “[GAME] Showdown: _” is at most 196 and n plus what follows word in blank
    2 of the latest “[GAME] Player _ -> _” is at most 160 and item n minus 1 of blank 1 of the
    latest “[GAME] Showdown: _” is at most 196 and the place of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is over the place of the latest “[GAME] Player 0 -> played
    _” and word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is over n and n divides blank 3 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
  - blank 3 of the latest “[Player _] [_ _]” is over blank 1 of the latest “[Player _] [_]” and
    word is “raise” and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_ _]”
    is at most 99 and for some move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0:_,” for the side to move is not 200 and what follows word in blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is not 4 and blank 3 of the latest “[Player
    _] [_ _]” for n is not 8 and the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is at most 1 and n is not item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and item n of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 61 and item n of blank 1 of the latest “[GAME] Showdown: _”
    is at most 196 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” is
    at most 160 and item n minus 1 of blank 1 of the latest “[GAME] Showdown: _” is at most 196 and
    the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 1 of the
    latest “[GAME] Showdown: _” is at most 215 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 20 and word is “raise” and
    n plus the sum of blank 3 of the latest run of “[Player _] [_ _]” is at most 95
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 20
    and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 2 of
    the latest run of “[GAME] Player _ -> _” is at most 23 and word is “raise” and n minus blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most -6 and n
    minus the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most -81 and
    n plus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 153
  - blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is 0 and the
    last of blank 2 of the latest “[GAME] Player _ -> _” is over 1 and blank 3 of the latest
    “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 106 and what follows word
    in blank 2 of the latest “[GAME] Player _ -> _” is at most 25 and word is “raise” and n is not
    among blank 1 of the latest “[GAME] Showdown: _” and n is at most twice the sum of blank 2 of
    the latest run of “[GAME] Player 0 -> played _” and n plus blank 4 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0:_,” is at most 156 and n plus the sum of blank 3 of
    the latest run of “[GAME] Player _ -> [_ _]” is at most 97
  - word is “raise” and n divides blank 1 of the latest “[GAME] Player _ -> _” and for some move,
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side
    to move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for
    the side to move is not 4 and blank 3 of the latest “[Player _] [_ _]” for n is not 8 and the
    times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most
    1 and n is not item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 61
    and item n of blank 1 of the latest “[GAME] Showdown: _” is at most 196 and n plus what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 160 and item n minus 1 of blank
    1 of the latest “[GAME] Showdown: _” is at most 196 and the place of the latest “[GAME] Player
    _ -> [_ _]” is over the place of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for 1 minus the side to move is over 172 and word is “raise” and n divides
    blank 1 of the latest “[GAME] Player _ -> _” and it is not so that for some move, blank 4 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is
    not 200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to
    move is not 4 and blank 3 of the latest “[Player _] [_ _]” for n is not 8 and the times n has
    been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 1 and n is
    not item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 61 and
    item n of blank 1 of the latest “[GAME] Showdown: _” is at most 196 and n plus what follows
    word in blank 2 of the latest “[GAME] Player _ -> _” is at most 160 and item n minus 1 of blank
    1 of the latest “[GAME] Showdown: _” is at most 196 and the place of the latest “[GAME]
    Showdown: _” is over the place of the latest “[GAME] Player 0 -> played _” and word is “bet”
    and it is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and the
    last of blank 1 of the latest “[GAME] Showdown: _” is over n
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and blank 1 of the latest
    “[GAME] Player _ -> [_]” is at most blank 3 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and word is “raise” and blank 3 of the latest “[GAME] Player _ ->
    [_ _]” is at most n and twice n is at most the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n divides blank 3 of the latest “[GAME] Player
    _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move and n minus blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 20
  - word is “bet” and the last of blank 1 of the latest “[GAME] Showdown: _” is over n and for some
    move, blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is not 200 and what follows word in blank 2 of the latest “[GAME] Player _ ->
    _” for the side to move is not 4 and blank 3 of the latest “[Player _] [_ _]” for n is not 8
    and the times n has been shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is
    at most 1 and n is not item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and item n of blank 2 of the latest “[GAME] Player _ -> _” is at
    most 61 and item n of blank 1 of the latest “[GAME] Showdown: _” is at most 196 and n plus what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 160 and item n minus 1
    of blank 1 of the latest “[GAME] Showdown: _” is at most 196 and the place of the latest
    “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 0 -> played _” and word is
    “bet” and it is not so that n divides blank 1 of the latest “[GAME] You are Player _ in a” and
    the last of blank 1 of the latest “[GAME] Showdown: _” is over n
  - the length of blank 2 of the latest run of “[GAME] Player _ -> _” is 2 and blank 3 of the
    latest “[Player _] [_ _]” is at most blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” and blank 2 of the latest “[GAME] Player _ -> [_]” for the side to
    move is “call” and word is “raise”
  - word is among blank 2 of the latest “[GAME] Player _ -> _” and word is “raise” and n is at most
    twice the length of blank 1 of the latest run of “[Player _] [_ _]” and n minus blank 3 of the
    latest “[Player _] [_ _]” is not 1 and n plus the sum of blank 3 of the latest run of “[GAME]
    Player _ -> [_ _]” is at most 99
  - blank 3 of the latest “[GAME] Player _ -> [_ _]” is 0 and word is “bet” and n plus blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 97
  - the times word has been shown in “[GAME] Player _ -> [_ _]” is not 0 and blank 2 of the latest
    “[GAME] Player 0 -> played _” for word is over 13 and it is not so that n divides blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and n plus the last of
    blank 1 of the latest “[GAME] Showdown: _” is at most 155 and for some move, blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not
    200 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move
    is not 4 and blank 3 of the latest “[Player _] [_ _]” for n is not 8 and the times n has been
    shown in “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 1 and n is not
    item n minus 1 of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” and item n of blank 2 of the latest “[GAME] Player _ -> _” is at most 61 and item n of
    blank 1 of the latest “[GAME] Showdown: _” is at most 196 and n plus what follows word in blank
    2 of the latest “[GAME] Player _ -> _” is at most 160 and item n minus 1 of blank 1 of the
    latest “[GAME] Showdown: _” is at most 196 and blank 2 of the latest “[GAME] Player 0 -> played
    _” for word is over 2 and the times word has been shown in “[Player _] [_ _]” is not 3 and
    blank 1 of the latest “[Player _] [_]” is over blank 1 of the latest “[GAME] You are Player _
    in a” and what follows word in blank 2 of the latest run of “[GAME] Player _ -> _” is at most 2
    and the place of the latest “[GAME] Player _ -> [_ _]” is over the place of the latest “[Player
    _] [_]” and n divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” and n plus the last of blank 1 of the latest “[GAME] Showdown: _” is at most 155
  - blank 1 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is 1 and
    blank 2 of the latest “[GAME] Player 0 -> played _” for word is over blank 3 of the latest
    “[Player _] [_ _]” and blank 3 of the latest “[Player _] [_ _]” is at most blank 1 of the
    latest “[GAME] ### Round _/25” and the length of blank 1 of the latest run of “[GAME] Player _
    -> _” is not 2 and the sum of blank 1 of the latest run of “[GAME] Player _ -> _” is not 2 and
    n is at most the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” and n minus blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0:_,” for the side to move is at most 5
  - blank 2 of the latest “[GAME] Player _ -> [_]” is not “fold” and blank 1 of the latest “[GAME]
    Player _ -> [_]” is over blank 1 of the latest “[GAME] Player _ -> _” and word is “raise” and
    it is not so that n divides blank 4 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player
    _. (Bankrolls” and n minus blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is at most 20

[_], naming word, is legal when:
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200
    and blank 3 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at
    most blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 192
    and word is “fold”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is not
    200 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move is at most 199 and word is not “call”
  - blank 1 of the latest “[GAME] ### Round _/25” is not 12 and the place of the latest “[GAME]
    Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 3 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 184 and blank 2 of
    the latest “[Player _] [_]” for the side to move is not “fold” and word is “call” and some
    ordinary move is legal
  - blank 1 of the latest “[GAME] ### Round _/25” is not 4 and blank 1 of the latest “[GAME] ###
    Round _/25” is not 9 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _.
    (Bankrolls” is not 6 and blank 3 of the latest “[Player _] [_ _]” is not 5 and blank 1 of the
    latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “7” and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 155 and the place of
    the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1 -> played _”
    and blank 3 of the latest “[GAME] Player _ -> [_ _]” is at most blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” and the length of blank 1 of the latest
    run of “[GAME] Player 0 -> played _” is not 6 and the sum of blank 3 of the latest run of
    “[GAME] Player _ -> [_ _]” is at most 95 and blank 4 of the latest “[GAME] Player _ folded. Pot
    _ → Player _. (Bankrolls P0:_,” for the side to move is at most 186 and word is “call”
  - the last of blank 2 of the latest “[GAME] Player _ -> _” for 1 minus the side to move is “fold”
    and word is “check”
  - blank 1 of the latest “Your opponent's card is: _” is not “4” and blank 2 of the latest “[GAME]
    Player 0 -> played _” is at most 5 and the length of blank 2 of the latest “[GAME] Player _ ->
    _” is 2 and the place of the latest “[Player _] [_]” is at most the place of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and word is “call”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/25")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_LINE_3 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")


def allows_1(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 72
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) <= 155
        and n != 0
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3)) != 199
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 146
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 100
        and number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n)) != 5
        and number(item(listing(LINE_2, board, 2), n)) != 8
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) != 7
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 198
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 173
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 3
        and (
            (
                number(latest(ROUND_LINE, board, 0)) != 1
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word == "bet"
                and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and n + number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 199
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 197
            )
            or (
                side_of(board) == "1"
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
                and on_offer_1(board)
            )
            or (
                number(latest(LINE_2, board, 2)) > number(latest(LINE_3, board, 0))
                and word == "raise"
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
                and on_offer_2(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 20
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 23
                and word == "raise"
                and n - number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= -6
                and n - sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= -81
                and n + number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 153
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) == 0
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) > 1
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 106
                and number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 25
                and word == "raise"
                and str(n) not in items(latest(SHOWDOWN_LINE, board, 0))
                and n <= 2 * sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1)))
                and n + number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) <= 156
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 97
            )
            or (
                word == "raise"
                and divides(n, number(latest(PLAYER_LINE, board, 0)))
                and on_offer_3(board)
                and not on_offer_4(board)
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(PLAYER_LINE_3, board, 0)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 2))
                and word == "raise"
                and number(latest(PLAYER_LINE_2, board, 2)) <= n
                and 2 * n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 20
            )
            or (
                word == "bet"
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
                and on_offer_4(board)
            )
            or (
                len(listing(PLAYER_LINE, board, 1)) == 2
                and number(latest(LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE, board, 1))
                and lookup(PLAYER_LINE_3, board, 0, side_of(board), 1) == "call"
                and word == "raise"
            )
            or (
                word in items(latest(PLAYER_LINE, board, 1))
                and word == "raise"
                and n <= 2 * len(listing(LINE_2, board, 0))
                and n - number(latest(LINE_2, board, 2)) != 1
                and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 99
            )
            or (
                number(latest(PLAYER_LINE_2, board, 2)) == 0
                and word == "bet"
                and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) <= 97
            )
            or (
                logged(PLAYER_LINE_2, board, 1, word) != 0
                and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) > 13
                and not divides(n, number(latest(PLAYER_FOLDED_POT_LINE, board, 1)))
                and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 155
                and on_offer_5(board)
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 0)) == 1
                and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) > number(latest(LINE_2, board, 2))
                and number(latest(LINE_2, board, 2)) <= number(latest(ROUND_LINE, board, 0))
                and len(listing(PLAYER_LINE, board, 0)) != 2
                and sum(map(number, listing(PLAYER_LINE, board, 0))) != 2
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and n - number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 5
            )
            or (
                latest(PLAYER_LINE_3, board, 1) != "fold"
                and number(latest(PLAYER_LINE_3, board, 0)) > number(latest(PLAYER_LINE, board, 0))
                and word == "raise"
                and not divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
                and n - number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 20
            )
        )
    )


def allows_2(board, word):
    return (
        (
            number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 192
            and word == "fold"
        )
        or (
            number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
            and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 199
            and word != "call"
        )
        or (
            number(latest(ROUND_LINE, board, 0)) != 12
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 184
            and lookup(LINE_3, board, 0, side_of(board), 1) != "fold"
            and word == "call"
            and on_offer_6(board)
        )
        or (
            number(latest(ROUND_LINE, board, 0)) != 4
            and number(latest(ROUND_LINE, board, 0)) != 9
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 6
            and number(latest(LINE_2, board, 2)) != 5
            and latest(SHOWDOWN_BEATS_POT_LINE, board, 0) != "7"
            and number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 155
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
            and number(latest(PLAYER_LINE_2, board, 2)) <= number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
            and len(listing(PLAYER_PLAYED_LINE_2, board, 0)) != 6
            and sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 95
            and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= 186
            and word == "call"
        )
        or (
            last_item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1))) == "fold"
            and word == "check"
        )
        or (
            latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "4"
            and number(latest(PLAYER_PLAYED_LINE_2, board, 1)) <= 5
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and recency(LINE_3, board) <= recency(PLAYER_FOLDED_POT_LINE, board)
            and word == "call"
        )
    )


def fits_1(board, word, n):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) <= 1
        and n != number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 196
        and recency(PLAYER_FOLDED_POT_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and word == "bet"
        and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
        and divides(n, number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 2)))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) <= 1
        and n != number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 196
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 215
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 20
        and word == "raise"
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 95
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) <= 1
        and n != number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 196
        and recency(PLAYER_LINE_2, board) > recency(PLAYER_FOLDED_POT_LINE, board)
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 3)))) > 172
        and word == "raise"
        and divides(n, number(latest(PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word, n):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) <= 1
        and n != number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 196
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
        and word == "bet"
        and not divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) > n
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_5(board, word, n):
    return (
        number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 4
        and number(lookup(LINE_2, board, 0, str(n), 2)) != 8
        and logged(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n)) <= 1
        and n != number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1))
        and number(item(items(latest(PLAYER_LINE, board, 1)), n)) <= 61
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and n + number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 160
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n - 1)) <= 196
        and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) > 2
        and logged(LINE_2, board, 1, word) != 3
        and number(latest(LINE_3, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and number(after(listing(PLAYER_LINE, board, 1), word)) <= 2
        and recency(PLAYER_LINE_2, board) > recency(LINE_3, board)
        and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
        and n + number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 155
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


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
