"""A legal-move checker for Tak-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_MOVE = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW]\s*(?:0|[1-9]\d*)(?:\s*,\s*[CFW]\s*(?:0|[1-9]\d*))*)\s*\]\}\]")
ACTION_MOVE_LIST_1 = re.compile(r"(?:^|\s*,\s*)([CFW])\s*(0|[1-9]\d*)")
ACTION_MOVE_NAME_1 = re.compile(r"(?<!\w)[CFW](?:0|[1-9]\d*)(?!\w)")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Tak-v0-medium (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Tak")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, n1, n2, word1, word2, n3):
    return (
        (
            n3 != 4 and n2 - n1 <= 2 and n3 - n1 != 15
            and not PLAYER_PLACED_PIECE(board, ANY, str(n1), str(n2))
            and FACT(board, str(n1)) and number(YOU_ARE_PLAYER(board, LAST)) <= n3
            and not FACT_14(board, side_of(board)) and len(PLAYER(board, str(n2))) != 11
            and n3 - number(side_of(board)) <= 20
        )
        or (
            PLAYED_2(board, ANY, ANY, ANY, str(n3))
            and n2 <= number(PLAYED_2(board, str(n1), ANY, ANY, LAST))
            and n2 != number(item(FACT_4(board, ANY, ALL), n1))
        )
        or (
            str(n3) in AVAILABLE_FLAT_STONES(board, LAST_LIST)
            and n1 == number(PLAYER_MOVED_PIECES(board, ANY, str(n2), ANY, LAST))
        )
    )

def allows_2(board, n1, n2, n3, n4, word1, word2, n5):
    return (
        (
            word1 != "c0" and n3 <= 4 and YOU_ARE_PLAYER(board, str(n5))
            and FACT(board, str(n4))
            and number(FACT_19(board, ANY, str(n4), word1, LAST)) <= n3
            and number(PLAYED_2(board, ANY, ANY, word2, LAST)) != 20
            and number(PLAYER_MOVED_PIECES(board, ANY, str(n5), LAST)) == 0
            and (PLAYER_MOVED_PIECES(board, ANY, str(n3), str(n4)) or not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4)))
        )
        or (
            n3 <= 4 and not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4))
            and FACT(board, str(n4)) and number(PLAYED_2(board, ANY, ANY, word2, LAST)) != 20
            and n5 - number(side_of(board)) == 20
        )
        or (
            n4 <= 2 and not FACT_7(board, ANY, word1)
            and n4 == number(PLAYER_MOVED_PIECES(board, ANY, str(n3), LAST))
            and n3 == number(PLAYER_MOVED_PIECES(board, ANY, LAST))
            and number(PLAYER_PLACED_PIECE(board, str(n5), ANY, LAST)) <= n3
            and n5 <= len(FACT_4(board, ALL, word1))
        )
        or (
            n1 != 166 and not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4))
            and FACT(board, str(n4)) and n5 - number(side_of(board)) == 10
        )
        or (
            not FACT_14(board, str(n3)) and not FACT_19(board, ANY, ANY, word1, str(n3))
            and FACT(board, str(n4)) and number(FACT_5(board, LAST)) > n3
            and n3 != number(PLAYED_3(board, ANY, str(n4), ANY, LAST))
            and n5 <= sum(numbers(FACT(board, ALL, str(n5))))
            and PLAYED(board, ANY, ANY, ANY, side_of(board), word2)
            and not PLAYER_PLACED_PIECE(board, side_of(board), str(n3), str(n4))
            and len(PLAYER(board, str(n3))) > 6
        )
    )

def could_be_legal_move(n1, n2, n3, n4, words1, words2, amounts):
    return (
        n4 - n2 <= 1
        and n3 - n1 > -2
        and n3 - n1 <= 1
        and n4 - n2 > -2
        and sum(amounts) <= 21
        and n1 + n2 + n3 + n4 != 8
        and n1 + n2 + n3 + n4 != 6
        and n1 + n2 + n3 + n4 != 2
        and n1 + n2 + n3 + n4 != 10
    )

def allows_move(board, n1, n2, n3, n4, words1, words2, amounts):
    return (
        PLAYER(board, str(n3))
        and within(words1, FACT_4(board, str(n1), LAST_LIST))
        and not within(words1, FACT_22(board, str(n4), ALL))
        and len(PLAYER_PLACED_PIECE(board, str(n3))) != 18
        and number(PLAYED(board, LAST)) <= 294
        and FACT_12(board, str(n1), ANY, ANY, LAST) != item(FACT_4(board, str(n4), ALL), n1)
        and FACT_7(board, str(n1), LAST) != item(FACT_4(board, ANY, LAST_LIST), n2)
        and n1 + n2 + n3 + n4 != number(PLAYED(board, ANY, str(n3), LAST))
        and len(PLAYER_PLACED_PIECE(board, ALL, str(n2))) != len(FACT_8(board, str(n4), ALL))
        and (within(words1, FACT_19(board, ANY, ANY, ANY, ANY, ALL)) or n2 - n1 > -2)
        and (
            number(FACT_17(board, str(n4), LAST)) <= n1
            or not within(words1, FACT_4(board, str(n4), LAST_LIST))
        )
        and (
            n1 <= number(FACT_19(board, str(n3), LAST))
            or number(FACT_17(board, str(n3), LAST)) <= n1
        )
        and (
            not within(words1, FACT_22(board, str(n1), ALL))
            or number(FACT_19(board, ANY, str(n3), ANY, LAST)) == 1
        )
    )

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))

def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[place () {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + random.choice(["C", "F", "W"]) + str(draw(0, 21, reach)) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + shown(ACTION_2_NAME_1, board, random.choice(["F", "W", "C"]) + str(draw(0, 21, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + ") {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + ",".join(shown(ACTION_MOVE_NAME_1, board, random.choice(["C", "F", "W"]) + str(draw(0, 21, reach))) for _ in range(draw(1, 4, random.random()))) + "]}]",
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
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Tak” that names the side to move as 0 or 1")
    if not FACT(board):
        raise unreadable("a line like “_ | _”")
    if not AVAILABLE_FLAT_STONES(board):
        raise unreadable("a line like “Available Flat Stones: _”")
    if not FACT_4(board):
        raise unreadable("a line like “_ | _”")
    if not FACT_5(board):
        raise unreadable("a line like “_ | |”")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    if match := ACTION_1.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n3 = int(match[4])
        yield nearest(
            [(n3 != 4, f"{n3} is not allowed as part 5 of this action"), (n2 - n1 <= 2, f"{n2} minus {n1} is over 2"), (n3 - n1 != 15, f"{n3} minus {n1} is 15"), (not PLAYER_PLACED_PIECE(board, ANY, str(n1), str(n2)), f"the text says “[GAME] Player _ placed a piece on ([({n1}, {n2})]).”"), (FACT(board, str(n1)), f"the text does not say “{n1} | _”"), (number(YOU_ARE_PLAYER(board, LAST)) <= n3, f"the {YOU_ARE_PLAYER(board, LAST) or '?'} in “[GAME] You are Player {YOU_ARE_PLAYER(board, LAST) or '?'} in Tak” is over {n3}"), (not FACT_14(board, side_of(board)), "the text says “the side to move | (1) _ | | | (1) _ | (1) _”"), (len(PLAYER(board, str(n2))) != 11, f"how often the text says “[GAME] Player {n2}” is 11"), (n3 - number(side_of(board)) <= 20, f"{n3} minus the side to move is over 20")],
            [(PLAYED_2(board, ANY, ANY, ANY, str(n3)), f"the text does not say “[Player 1] played _ _ _ {n3}”"), (n2 <= number(PLAYED_2(board, str(n1), ANY, ANY, LAST)), f"{n2} is over the {PLAYED_2(board, str(n1), ANY, ANY, LAST) or '?'} in “[Player 1] played {n1} _ _ {PLAYED_2(board, str(n1), ANY, ANY, LAST) or '?'}”" if PLAYED_2(board, str(n1)) else f"the text does not say “[Player 1] played {n1} _ _ _”"), (n2 != number(item(FACT_4(board, ANY, ALL), n1)), f"{n2} is item {n1} of the ?s in all “_ | ?”")],
            [(str(n3) in AVAILABLE_FLAT_STONES(board, LAST_LIST), f"{n3} is not among the ? in “Available Flat Stones: ?”"), (n1 == number(PLAYER_MOVED_PIECES(board, ANY, str(n2), ANY, LAST)), f"{n1} is not the {PLAYER_MOVED_PIECES(board, ANY, str(n2), ANY, LAST) or '?'} in “[GAME] ('Player _ moved pieces from ({n2}, _) to [({PLAYER_MOVED_PIECES(board, ANY, str(n2), ANY, LAST) or '?'},”" if PLAYER_MOVED_PIECES(board, ANY, str(n2)) else f"the text does not say “[GAME] ('Player _ moved pieces from ({n2}, _) to [(_,”")],
        )
    if match := ACTION_2.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n5 = int(match[6])
        yield nearest(
            [(word1 != "c0", f"{as_written(match, 5, 6)} is not allowed as part 5 of this action"), (n3 <= 4, f"{n3} is over 4"), (YOU_ARE_PLAYER(board, str(n5)), f"the text does not say “[GAME] You are Player {n5} in Tak”"), (FACT(board, str(n4)), f"the text does not say “{n4} | _”"), (number(FACT_19(board, ANY, str(n4), word1, LAST)) <= n3, f"the {FACT_19(board, ANY, str(n4), word1, LAST) or '?'} in “_ | ({n4}) {as_written(match, 5, 6)} | ({FACT_19(board, ANY, str(n4), word1, LAST) or '?'}) _ | (1) _ | (” is over {n3}" if FACT_19(board, ANY, str(n4), word1) else f"the text does not say “_ | ({n4}) {as_written(match, 5, 6)} | (_) _ | (1) _ | (”"), (number(PLAYED_2(board, ANY, ANY, word2, LAST)) != 20, f"the {PLAYED_2(board, ANY, ANY, word2, LAST) or '?'} in “[Player 1] played _ _ {match[5]} {PLAYED_2(board, ANY, ANY, word2, LAST) or '?'}” is 20" if PLAYED_2(board, ANY, ANY, word2) else f"the text does not say “[Player 1] played _ _ {match[5]} _”"), (number(PLAYER_MOVED_PIECES(board, ANY, str(n5), LAST)) == 0, f"the {PLAYER_MOVED_PIECES(board, ANY, str(n5), LAST) or '?'} in “[GAME] ('Player _ moved pieces from ({n5}, {PLAYER_MOVED_PIECES(board, ANY, str(n5), LAST) or '?'}) to [(_,” is not 0" if PLAYER_MOVED_PIECES(board, ANY, str(n5)) else f"the text does not say “[GAME] ('Player _ moved pieces from ({n5}, _) to [(_,”"), ((PLAYER_MOVED_PIECES(board, ANY, str(n3), str(n4)) or not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4))), f"the text does not say “[GAME] ('Player _ moved pieces from ({n3}, {n4}) to [(_,”, and the text says “[GAME] Player _ placed a piece on ([({n3}, {n4})]).”")],
            [(n3 <= 4, f"{n3} is over 4"), (not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4)), f"the text says “[GAME] Player _ placed a piece on ([({n3}, {n4})]).”"), (FACT(board, str(n4)), f"the text does not say “{n4} | _”"), (number(PLAYED_2(board, ANY, ANY, word2, LAST)) != 20, f"the {PLAYED_2(board, ANY, ANY, word2, LAST) or '?'} in “[Player 1] played _ _ {match[5]} {PLAYED_2(board, ANY, ANY, word2, LAST) or '?'}” is 20" if PLAYED_2(board, ANY, ANY, word2) else f"the text does not say “[Player 1] played _ _ {match[5]} _”"), (n5 - number(side_of(board)) == 20, f"{n5} minus the side to move is not 20")],
            [(n4 <= 2, f"{n4} is over 2"), (not FACT_7(board, ANY, word1), f"the text says “_ | | (1) {as_written(match, 5, 6)} | |”"), (n4 == number(PLAYER_MOVED_PIECES(board, ANY, str(n3), LAST)), f"{n4} is not the {PLAYER_MOVED_PIECES(board, ANY, str(n3), LAST) or '?'} in “[GAME] ('Player _ moved pieces from ({n3}, {PLAYER_MOVED_PIECES(board, ANY, str(n3), LAST) or '?'}) to [(_,”" if PLAYER_MOVED_PIECES(board, ANY, str(n3)) else f"the text does not say “[GAME] ('Player _ moved pieces from ({n3}, _) to [(_,”"), (n3 == number(PLAYER_MOVED_PIECES(board, ANY, LAST)), f"{n3} is not the {PLAYER_MOVED_PIECES(board, ANY, LAST) or '?'} in “[GAME] ('Player _ moved pieces from ({PLAYER_MOVED_PIECES(board, ANY, LAST) or '?'}, _) to [(_,”"), (number(PLAYER_PLACED_PIECE(board, str(n5), ANY, LAST)) <= n3, f"the {PLAYER_PLACED_PIECE(board, str(n5), ANY, LAST) or '?'} in “[GAME] Player {n5} placed a piece on ([(_, {PLAYER_PLACED_PIECE(board, str(n5), ANY, LAST) or '?'})]).” is over {n3}" if PLAYER_PLACED_PIECE(board, str(n5)) else f"the text does not say “[GAME] Player {n5} placed a piece on ([(_, _)]).”"), (n5 <= len(FACT_4(board, ALL, word1)), f"{n5} is over the number of the ?s in all “? | {as_written(match, 5, 6)}”")],
            [(n1 != 166, f"{n1} is not allowed as part 1 of this action"), (not PLAYER_PLACED_PIECE(board, ANY, str(n3), str(n4)), f"the text says “[GAME] Player _ placed a piece on ([({n3}, {n4})]).”"), (FACT(board, str(n4)), f"the text does not say “{n4} | _”"), (n5 - number(side_of(board)) == 10, f"{n5} minus the side to move is not 10")],
            [(not FACT_14(board, str(n3)), f"the text says “{n3} | (1) _ | | | (1) _ | (1) _”"), (not FACT_19(board, ANY, ANY, word1, str(n3)), f"the text says “_ | (_) {as_written(match, 5, 6)} | ({n3}) _ | (1) _ | (”"), (FACT(board, str(n4)), f"the text does not say “{n4} | _”"), (number(FACT_5(board, LAST)) > n3, f"the {FACT_5(board, LAST) or '?'} in “{FACT_5(board, LAST) or '?'} | |” is at most {n3}"), (n3 != number(PLAYED_3(board, ANY, str(n4), ANY, LAST)), f"{n3} is the {PLAYED_3(board, ANY, str(n4), ANY, LAST) or '?'} in “[Player 1] played _ {n4} _ {PLAYED_3(board, ANY, str(n4), ANY, LAST) or '?'} _”" if PLAYED_3(board, ANY, str(n4)) else f"the text does not say “[Player 1] played _ {n4} _ _ _”"), (n5 <= sum(numbers(FACT(board, ALL, str(n5)))), f"{n5} is over the sum of the ?s in all “? | {n5}”"), (PLAYED(board, ANY, ANY, ANY, side_of(board), word2), f"the text does not say “[Player 0] played _ _ _ the side to move {match[5]} _”"), (not PLAYER_PLACED_PIECE(board, side_of(board), str(n3), str(n4)), f"the text says “[GAME] Player the side to move placed a piece on ([({n3}, {n4})]).”"), (len(PLAYER(board, str(n3))) > 6, f"how often the text says “[GAME] Player {n3}” is at most 6")],
        )
    if match := ACTION_MOVE.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        words1 = [each[1].lower() + str(int(each[2])) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        words2 = [each[1].lower() for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        amounts = [int(each[2]) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        yield n4 - n2 <= 1, f"{n4} minus {n2} is over 1"
        yield n3 - n1 > -2, f"{n3} minus {n1} is at most -2"
        yield n3 - n1 <= 1, f"{n3} minus {n1} is over 1"
        yield n4 - n2 > -2, f"{n4} minus {n2} is at most -2"
        yield sum(amounts) <= 21, f"the sum of {match[5]} is over 21"
        yield n1 + n2 + n3 + n4 != 8, f"{n1} plus {n2} plus {n3} plus {n4} is 8"
        yield n1 + n2 + n3 + n4 != 6, f"{n1} plus {n2} plus {n3} plus {n4} is 6"
        yield n1 + n2 + n3 + n4 != 2, f"{n1} plus {n2} plus {n3} plus {n4} is 2"
        yield n1 + n2 + n3 + n4 != 10, f"{n1} plus {n2} plus {n3} plus {n4} is 10"
        yield PLAYER(board, str(n3)), f"the text does not say “[GAME] Player {n3}”"
        yield within(words1, FACT_4(board, str(n1), LAST_LIST)), f"not all of {match[5]} are among the ? in “{n1} | ?”" if FACT_4(board, str(n1)) else f"the text does not say “{n1} | _”"
        yield not within(words1, FACT_22(board, str(n4), ALL)), f"all of {match[5]} are among the ?s in all “{n4} | | (1) ? | (1) _ | (1) _ |”"
        yield len(PLAYER_PLACED_PIECE(board, str(n3))) != 18, f"how often the text says “[GAME] Player {n3} placed a piece on ([(_, _)]).” is 18"
        yield number(PLAYED(board, LAST)) <= 294, f"the {PLAYED(board, LAST) or '?'} in “[Player 0] played {PLAYED(board, LAST) or '?'} _ _ _ _ _” is over 294"
        yield FACT_12(board, str(n1), ANY, ANY, LAST) != item(FACT_4(board, str(n4), ALL), n1), f"the {FACT_12(board, str(n1), ANY, ANY, LAST) or '?'} in “{n1} | (1) _ | (1) _ | | (1) {FACT_12(board, str(n1), ANY, ANY, LAST) or '?'} |” is item {n1} of the ?s in all “{n4} | ?”" if FACT_12(board, str(n1)) else f"the text does not say “{n1} | (1) _ | (1) _ | | (1) _ |”"
        yield FACT_7(board, str(n1), LAST) != item(FACT_4(board, ANY, LAST_LIST), n2), f"the {FACT_7(board, str(n1), LAST) or '?'} in “{n1} | | (1) {FACT_7(board, str(n1), LAST) or '?'} | |” is item {n2} of the ? in “_ | ?”" if FACT_7(board, str(n1)) else f"the text does not say “{n1} | | (1) _ | |”"
        yield n1 + n2 + n3 + n4 != number(PLAYED(board, ANY, str(n3), LAST)), f"{n1} plus {n2} plus {n3} plus {n4} is the {PLAYED(board, ANY, str(n3), LAST) or '?'} in “[Player 0] played _ {n3} {PLAYED(board, ANY, str(n3), LAST) or '?'} _ _ _”" if PLAYED(board, ANY, str(n3)) else f"the text does not say “[Player 0] played _ {n3} _ _ _ _”"
        yield len(PLAYER_PLACED_PIECE(board, ALL, str(n2))) != len(FACT_8(board, str(n4), ALL)), f"the number of the ?s in all “[GAME] Player ? placed a piece on ([({n2}, _)]).” is the number of the ?s in all “{n4} | (1) W21 | | | (1) ? | |”"
        yield (within(words1, FACT_19(board, ANY, ANY, ANY, ANY, ALL)) or n2 - n1 > -2), f"not all of {match[5]} are among the ?s in all “_ | (_) _ | (_) ? | (1) _ | (”, and {n2} minus {n1} is at most -2"
        yield (number(FACT_17(board, str(n4), LAST)) <= n1 or not within(words1, FACT_4(board, str(n4), LAST_LIST))), f"the {FACT_17(board, str(n4), LAST) or '?'} in “{n4} | ({FACT_17(board, str(n4), LAST) or '?'}) _ | | (1) _ | (1) _ |” is over {n1}, and all of {match[5]} are among the ? in “{n4} | ?”"
        yield (n1 <= number(FACT_19(board, str(n3), LAST)) or number(FACT_17(board, str(n3), LAST)) <= n1), f"{n1} is over the {FACT_19(board, str(n3), LAST) or '?'} in “{n3} | ({FACT_19(board, str(n3), LAST) or '?'}) _ | (_) _ | (1) _ | (”, and the {FACT_17(board, str(n3), LAST) or '?'} in “{n3} | ({FACT_17(board, str(n3), LAST) or '?'}) _ | | (1) _ | (1) _ |” is over {n1}"
        yield (not within(words1, FACT_22(board, str(n1), ALL)) or number(FACT_19(board, ANY, str(n3), ANY, LAST)) == 1), f"all of {match[5]} are among the ?s in all “{n1} | | (1) ? | (1) _ | (1) _ |”, and the {FACT_19(board, ANY, str(n3), ANY, LAST) or '?'} in “_ | ({n3}) _ | ({FACT_19(board, ANY, str(n3), ANY, LAST) or '?'}) _ | (1) _ | (” is not 1"
    yield False, "it is not written as this game's actions are, such as [place () {(0,0): [C0]}] or [place (15,222) {(2,0): [C10]}] or [move (1,0) {(1,1): [W21]}]"

@lru_cache(maxsize=4096)
def parse(action):
    if match := ACTION_1.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n3 = int(match[4])
        return allows_1, [n1, n2, word1, word2, n3]
    if match := ACTION_2.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n5 = int(match[6])
        return allows_2, [n1, n2, n3, n4, word1, word2, n5]
    if match := ACTION_MOVE.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        words1 = [each[1].lower() + str(int(each[2])) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        words2 = [each[1].lower() for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        amounts = [int(each[2]) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        if could_be_legal_move(n1, n2, n3, n4, words1, words2, amounts):
            return allows_move, [n1, n2, n3, n4, words1, words2, amounts]
    return None, []

@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""

@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0

def within(some, values):
    return set(some) <= set(values)

def numbers(tokens):
    return [*map(number, tokens)]

def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""

def relation(read, *settings, colours=False, **options):
    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found
    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows
    return select

def members(field):
    return [field] if isinstance(field, str) else field

def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()

def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]

@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board

def lines(board, pattern, rest=None, last_run=False):
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows

def tally(text):
    return str(len("".join(text.split())))

def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")

def draw(low, high, reach):
    return low + int(random.random() * reach * (high - low + 1))

def shown(name, board, otherwise):
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise

def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)

def nearest(*cases):
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]

def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]

FACT = relation(lines, r"(?m)^[ \t]*(\d+) \|(.*)", rest=tally)
AVAILABLE_FLAT_STONES = relation(lines, r"(?m)^Available Flat Stones:(.*)", rest=items)
FACT_4 = relation(lines, r"(?m)^[ \t]*(\d+) \|(.*)", rest=items)
FACT_5 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\|")
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in Tak")
PLAYER = relation(lines, r"(?m)^\[GAME\] Player(.*)", rest=items)
PLAYER_PLACED_PIECE = relation(lines, r"(?m)^\[GAME\] Player (\d+) placed a piece on \(\[\((\d+), (\d+)\)\]\)\.")
FACT_7 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\|[ \t]+\(1\) (W21|F0) \|[ \t]+\|")
FACT_8 = relation(lines, r"(?m)^[ \t]*(\d+) \| \(1\) W21 \|[ \t]+\|[ \t]+\| \(1\) (W21|W20) \|[ \t]+\|")
FACT_12 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\(1\) (W21|F21|F0)[ \t]+\|[ \t]+\(1\) (W0|F21|F0)[ \t]+\|[ \t]+\|[ \t]+\(1\) (W21|W20|F0)[ \t]+\|")
FACT_14 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\(1\) (W21|F0) \|[ \t]+\|[ \t]+\|[ \t]+\(1\) (W21|F0) \| \(1\) (W20|F11)")
FACT_17 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\((\d+)\) (\w+(?:[./]\w+)*)[ \t]+\|[ \t]+\|[ \t]+\(1\) (W21|W1|W0|C20)[ \t]+\|[ \t]+\(1\) (W21|W20|F10)[ \t]+\|")
FACT_19 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\((\d+)\) (\w+(?:[./]\w+)*)[ \t]+\|[ \t]+\((\d+)\) (\w+(?:[./]\w+)*)[ \t]+\|[ \t]+\(1\) (\w+)[ \t]+\|[ \t]+\(")
FACT_22 = relation(lines, r"(?m)^[ \t]*(\d+) \|[ \t]+\|[ \t]+\(1\) (W0|F0)[ \t]+\|[ \t]+\(1\) (W21|W11|W1)[ \t]+\|[ \t]+\(1\) (W21|W20|F0)[ \t]+\|")
PLAYER_MOVED_PIECES = relation(lines, r"(?m)^\[GAME\] \('Player (\d+) moved pieces from \((\d+), (\d+)\) to \[\((\d+), ")
PLAYED = relation(lines, r"(?ms)^\[Player \d+\] .*?\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_2 = relation(lines, r"(?ms)^\[Player \d+\] .*?\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_3 = relation(lines, r"(?ms)^\[Player \d+\] .*?\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW]\s*(?:0|[1-9]\d*)(?:\s*,\s*[CFW]\s*(?:0|[1-9]\d*))*)\s*\]\}\]")
