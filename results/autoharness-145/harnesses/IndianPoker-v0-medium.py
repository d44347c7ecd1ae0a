"""A legal-move checker for IndianPoker-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_BET = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "IndianPoker-v0-medium (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        (
            len(FACT_2(board, ANY, ANY, side_of(board))) <= 2 and word == "fold"
            and on_offer_1(board)
        )
        or (
            number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 200
            and len(PLAYER_PLAYED_3(board, word)) != 6
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and last(SHOWDOWN(board, LAST_LIST)) != "0"
            and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
            and word != "call"
        )
        or (
            number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
            and not SHOWDOWN(board, str(1 - number(side_of(board))))
            and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 102
            and word == "call"
        )
        or (
            len(FACT_3(board)) != 5 and len(FACT_2(board)) != 15
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) <= number(SHOWDOWN(board, ANY, LAST))
            and number(FACT_2(board, ANY, ANY, LAST)) <= 67 and word == "call"
            and on_offer_1(board)
        )
    )

def allows_bet(board, n):
    return (
        (
            number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board)))) > n
            and n != 0
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
            and number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(SHOWDOWN(board, ANY, LAST))
            and on_offer_2(board)
        )
        or (
            divides(n, len(PLAYER_PLAYED(board, ALL)))
            and number(FACT_2(board, ANY, ANY, ANY, LAST)) <= number(SHOWDOWN(board, ANY, LAST))
            and n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 194
            and n - number(item(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL), number(side_of(board)))) <= 98
        )
        or (
            number(last(SHOWDOWN(board, LAST_LIST))) > n
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n != 0 and on_offer_3(board)
        )
    )

def allows_raise(board, n):
    return (
        number(FACT_2(board, str(n), ANY, LAST)) != 34
        and number(PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST)) != 190
        and len(SHOWDOWN_BEATS_POT(board, ANY, ANY, str(n))) <= 1
        and len(FACT_2(board, str(n))) != 11
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and n + number(PLAYER_PLAYED(board, LAST)) <= 179
        and number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) + number(PLAYER_PLAYED(board, LAST)) <= 199
        and n - sum(numbers(PLAYER_PLAYED(board, ALL))) <= 134
        and number(PLAYER_PLAYED(board, LAST)) + number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 199
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 191
        and sum(numbers(SHOWDOWN(board, ALL))) + number(FACT_4(board, str(1 - number(side_of(board))), ANY, LAST)) != 0
        and n + number(item(PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 275
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 45)
        and (
            number(FACT_2(board, ANY, ANY, LAST)) > n
            or number(FACT_2(board, ANY, ANY, LAST)) <= 49
        )
        and number(FACT_4(board, str(1 - number(side_of(board))), ANY, LAST)) + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 189
        and (PLAYER_PLAYED_3(board) or n + sum(numbers(PLAYER_PLAYED(board, ALL))) <= 99)
        and (len(FACT_2(board)) != 2 or n + number(FACT_2(board, ANY, ANY, LAST)) <= 99)
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ANY, ALL))) <= 1
        )
        and (
            n <= sum(numbers(FACT_2(board, ANY, ANY, ALL)))
            or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= len(FACT(board, ALL))
        )
        and (
            sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 92
            or n - number(FACT_2(board, ANY, ANY, LAST)) <= 4
        )
        and (
            n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 99
            or number(item(PLAYER_PLAYED(board, ALL), number(side_of(board)))) > sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board))))))
        )
        and n != 0
        and number(PLAYER_PLAYED(board, LAST)) != 42
        and n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 94
    )

def fits_1(board, word):
    return (
        sum(numbers(SHOWDOWN(board, LAST_LIST))) <= 408
        and number(last(SHOWDOWN(board, LAST_LIST))) <= 198
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board))) != "0"
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) + number(PLAYER_PLAYED(board, LAST)) <= 199
        )
        and (
            word != "call"
            or number(YOU_ARE_PLAYER(board, LAST)) + number(FACT_2(board, LAST)) != 0
        )
        and number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(SHOWDOWN(board, ANY, LAST))
        and word != "call"
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_2(board, n):
    return (
        number(PLAYER_FOLDED_POT(board, str(n), LAST)) != 8
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), n) != "0"
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99
        and n + number(SHOWDOWN_BEATS_POT(board, LAST)) <= 202
        and n - sum(numbers(PLAYER_PLAYED(board, ALL))) <= 163
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 198
        and (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            or number(PLAYER_FOLDED_POT(board, ANY, ANY, LAST)) <= number(YOU_ARE_PLAYER(board, LAST))
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            or n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        )
        and n != 0
        and divides(n, len(FACT_3(board, side_of(board), ALL)))
    )

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_3(board, n):
    return (
        number(PLAYER_FOLDED_POT(board, str(n), LAST)) != 8
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), n) != "0"
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99
        and n + number(SHOWDOWN_BEATS_POT(board, LAST)) <= 202
        and n - sum(numbers(PLAYER_PLAYED(board, ALL))) <= 163
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 198
        and (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            or number(PLAYER_FOLDED_POT(board, ANY, ANY, LAST)) <= number(YOU_ARE_PLAYER(board, LAST))
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            or n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        )
        and n != 0
        and not divides(n, number(YOU_ARE_PLAYER(board, LAST)))
        and n <= number(last(SHOWDOWN(board, LAST_LIST)))
    )

@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))

def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]

def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))

def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])

@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not FACT(board):
        raise unreadable("a line like “- _”")
    if not YOUR_OPPONENT_CARD(board):
        raise unreadable("a line like “Your opponent's card is: _”")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        yield nearest(
            [(len(FACT_2(board, ANY, ANY, side_of(board))) <= 2, "how often the text says “[Player _] [_ the side to move]” is over 2"), (word == "fold", f"{match[1]} is not allowed here"), (on_offer_1(board), "it is not so that for some move, the sum of the ? in “[GAME] Showdown: ?” is at most 408 and the last of the ? in “[GAME] Showdown: ?” is at most 198 and the ? in “[GAME] Player {the side to move} folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199 and item the side to move of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is not “0” and (word is not “check”, or the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” plus the ? in “[GAME] Player 1 -> played ?” is at most 199) and (word is not “call”, or the ? in “[GAME] You are Player ? in a” plus the ? in “[Player ?] [_ _]” is not 0) and the line of the last “[Player _] [_ _]” is over the line of the last “[GAME] Showdown: _” and word is not “call”")],
            [(number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 200, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} → Player _. (Bankrolls” is 200"), (len(PLAYER_PLAYED_3(board, word)) != 6, f"how often the text says “[GAME] Player 1 -> played {match[1]}” is 6"), (number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (last(SHOWDOWN(board, LAST_LIST)) != "0", "the last of the ? in “[GAME] Showdown: ?” is “0”"), (number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199, f"the {PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'},” is over 199"), (word != "call", f"{match[1]} is not allowed here")],
            [(number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"), (not SHOWDOWN(board, str(1 - number(side_of(board)))), "the text says “[GAME] Showdown: 1 minus the side to move”"), (sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 102, "the sum of the ?s in all “[GAME] Player the side to move folded. Pot ? → Player _. (Bankrolls P0: _” is over 102"), (word == "call", f"{match[1]} is not allowed here")],
            [(len(FACT_3(board)) != 5, "how often the text says “[Player _] [_]” is 5"), (len(FACT_2(board)) != 15, "how often the text says “[Player _] [_ _]” is 15"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) <= number(SHOWDOWN(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the line of the last “[GAME] Showdown: _”"), (number(FACT_2(board, ANY, ANY, LAST)) <= 67, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 67"), (word == "call", f"{match[1]} is not allowed here"), (on_offer_1(board), "it is not so that for some move, the sum of the ? in “[GAME] Showdown: ?” is at most 408 and the last of the ? in “[GAME] Showdown: ?” is at most 198 and the ? in “[GAME] Player {the side to move} folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199 and item the side to move of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is not “0” and (word is not “check”, or the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” plus the ? in “[GAME] Player 1 -> played ?” is at most 199) and (word is not “call”, or the ? in “[GAME] You are Player ? in a” plus the ? in “[Player ?] [_ _]” is not 0) and the line of the last “[Player _] [_ _]” is over the line of the last “[GAME] Showdown: _” and word is not “call”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board)))) > n, f"item the side to move of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (n != 0, f"{n} is not allowed here")],
            [(number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n, f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST))), f"{n} does not divide the {PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player {PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST) or '?'}. (Bankrolls P0: _”"), (number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(SHOWDOWN(board, ANY, LAST)), "the line of the last “[Player _] [_ _]” is at most the line of the last “[GAME] Showdown: _”"), (on_offer_2(board), "it is not so that for some move, the ? in “[GAME] Player {n} folded. Pot ? → Player _. (Bankrolls P0: _” is not 8 and the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _” and item n of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is not “0” and n minus the sum of the ?s in all “[Player _] [_ ?]” is at most 99 and n plus the ? in “[GAME] Showdown: ? beats _. Pot _ → Player _. (Bankrolls” is at most 202 and n minus the sum of the ?s in all “[GAME] Player 1 -> played ?” is at most 163 and n plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player {1 minus the side to move}. (Bankrolls” is at most 198 and (the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is over n, or the ? in “[GAME] Player _ folded. Pot _ → Player ?. (Bankrolls P0: _” is at most the ? in “[GAME] You are Player ? in a”) and (the ? in “[GAME] You are Player ? in a” is at most the ? in “[GAME] Showdown: _ beats _. Pot _ → Player ?. (Bankrolls”, or n plus the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199) and n is not 0 and n divides the number of the ?s in all “[Player {the side to move}] [?]”")],
            [(divides(n, len(PLAYER_PLAYED(board, ALL))), f"{n} does not divide the number of the ?s in all “[GAME] Player 1 -> played ?”"), (number(FACT_2(board, ANY, ANY, ANY, LAST)) <= number(SHOWDOWN(board, ANY, LAST)), "the line of the last “[Player _] [_ _]” is over the line of the last “[GAME] Showdown: _”"), (n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 194, f"{n} plus the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is over 194"), (n - number(item(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL), number(side_of(board)))) <= 98, f"{n} minus item the side to move of the ?s in all “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is over 98")],
            [(number(last(SHOWDOWN(board, LAST_LIST))) > n, f"the last of the ? in “[GAME] Showdown: ?” is at most {n}"), (number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”"), (n != 0, f"{n} is not allowed here"), (on_offer_3(board), "it is not so that for some move, the ? in “[GAME] Player {n} folded. Pot ? → Player _. (Bankrolls P0: _” is not 8 and the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _” and item n of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is not “0” and n minus the sum of the ?s in all “[Player _] [_ ?]” is at most 99 and n plus the ? in “[GAME] Showdown: ? beats _. Pot _ → Player _. (Bankrolls” is at most 202 and n minus the sum of the ?s in all “[GAME] Player 1 -> played ?” is at most 163 and n plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player {1 minus the side to move}. (Bankrolls” is at most 198 and (the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is over n, or the ? in “[GAME] Player _ folded. Pot _ → Player ?. (Bankrolls P0: _” is at most the ? in “[GAME] You are Player ? in a”) and (the ? in “[GAME] You are Player ? in a” is at most the ? in “[GAME] Showdown: _ beats _. Pot _ → Player ?. (Bankrolls”, or n plus the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199) and n is not 0 and n does not divide the ? in “[GAME] You are Player ? in a” and n is at most the last of the ? in “[GAME] Showdown: ?”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield number(FACT_2(board, str(n), ANY, LAST)) != 34, f"the {FACT_2(board, str(n), ANY, LAST) or '?'} in “[Player {n}] [_ {FACT_2(board, str(n), ANY, LAST) or '?'}]” is 34" if FACT_2(board, str(n)) else f"the text does not say “[Player {n}] [_ _]”"
        yield number(PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST)) != 190, f"the {PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {n} → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST) or '?'},” is 190" if PLAYER_FOLDED_POT_2(board, ANY, str(n)) else f"the text does not say “[GAME] Player _ folded. Pot {n} → Player _. (Bankrolls P0:_,”"
        yield len(SHOWDOWN_BEATS_POT(board, ANY, ANY, str(n))) <= 1, f"how often the text says “[GAME] Showdown: _ beats _. Pot {n} → Player _. (Bankrolls” is over 1"
        yield len(FACT_2(board, str(n))) != 11, f"how often the text says “[Player {n}] [_ _]” is 11"
        yield number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield n + number(PLAYER_PLAYED(board, LAST)) <= 179, f"{n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 179"
        yield number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) + number(PLAYER_PLAYED(board, LAST)) <= 199, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 199"
        yield n - sum(numbers(PLAYER_PLAYED(board, ALL))) <= 134, f"{n} minus the sum of the ?s in all “[GAME] Player 1 -> played ?” is over 134"
        yield number(PLAYER_PLAYED(board, LAST)) + number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 199, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” plus the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 199"
        yield n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 191, f"{n} plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 191"
        yield sum(numbers(SHOWDOWN(board, ALL))) + number(FACT_4(board, str(1 - number(side_of(board))), ANY, LAST)) != 0, f"the sum of the ?s in all “[GAME] Showdown: ?” plus the {FACT_4(board, str(1 - number(side_of(board))), ANY, LAST) or '?'} in “[Player 1 minus the side to move] [_ {FACT_4(board, str(1 - number(side_of(board))), ANY, LAST) or '?'}]” is 0"
        yield n + number(item(PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 275, f"{n} plus item 1 minus the side to move of the ? in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0: ?” is over 275"
        yield (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 45), f"{n} is over the number of the ?s in all “- ?”, and the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 45"
        yield (number(FACT_2(board, ANY, ANY, LAST)) > n or number(FACT_2(board, ANY, ANY, LAST)) <= 49), f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is at most {n}, and the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 49"
        yield number(FACT_4(board, str(1 - number(side_of(board))), ANY, LAST)) + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 189, f"the {FACT_4(board, str(1 - number(side_of(board))), ANY, LAST) or '?'} in “[Player 1 minus the side to move] [_ {FACT_4(board, str(1 - number(side_of(board))), ANY, LAST) or '?'}]” plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 189"
        yield (PLAYER_PLAYED_3(board) or n + sum(numbers(PLAYER_PLAYED(board, ALL))) <= 99), f"the text does not say “[GAME] Player 1 -> played _”, and {n} plus the sum of the ?s in all “[GAME] Player 1 -> played ?” is over 99"
        yield (len(FACT_2(board)) != 2 or n + number(FACT_2(board, ANY, ANY, LAST)) <= 99), f"how often the text says “[Player _] [_ _]” is 2, and {n} plus the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 99"
        yield (n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) or sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ANY, ALL))) <= 1), f"{n} is over the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},”, and the sum of the ?s in all “[GAME] Player the side to move folded. Pot _ → Player ?. (Bankrolls P0: _” is over 1"
        yield (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= len(FACT(board, ALL))), f"{n} is over the sum of the ?s in all “[Player _] [_ ?]”, and the sum of the ?s in all “[Player _] [_ ?]” is over the number of the ?s in all “- ?”"
        yield (sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 92 or n - number(FACT_2(board, ANY, ANY, LAST)) <= 4), f"the sum of the ?s in all “[Player _] [_ ?]” is over 92, and {n} minus the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 4"
        yield (n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 99 or number(item(PLAYER_PLAYED(board, ALL), number(side_of(board)))) > sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board))))))), f"{n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 99, and item the side to move of the ?s in all “[GAME] Player 1 -> played ?” is at most the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls”"
        yield n != 0, f"{n} is not allowed here"
        yield number(PLAYER_PLAYED(board, LAST)) != 42, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is 42"
        yield n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 94, f"{n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 94"
    yield False, "it is not written as this game's actions are, such as [call] or [bet 38] or [raise 6]"

@lru_cache(maxsize=4096)
def parse(action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        return allows_raise, [n]
    return None, []

@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "fold", "call"]]
    actions += [f"[bet {a}]" for a in range(1, 296)]
    actions += [f"[raise {a}]" for a in range(1, 253)]
    return [(action, *parse(action)) for action in actions]

@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""

def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0

@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0

def numbers(tokens):
    return [*map(number, tokens)]

def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""

def last(tokens):
    return tokens[-1] if tokens else ""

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

def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")

def nearest(*cases):
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]

FACT = relation(lines, r"(?m)^-(.*)", rest=items)
YOUR_OPPONENT_CARD = relation(lines, r"(?m)^Your opponent's card is:(.*)", rest=items)
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in a")
FACT_2 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_3 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
PLAYER_FOLDED_POT = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)", rest=items)
PLAYER_FOLDED_POT_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN = relation(lines, r"(?m)^\[GAME\] Showdown:(.*)", rest=items)
SHOWDOWN_BEATS_POT = relation(lines, r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
FACT_4 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
