"""A legal-move checker for IndianPoker-v0 (2 players).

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
GAME = "IndianPoker-v0 (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    if (
        word != "call" and PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board))
        and (word != "check" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)))
        and not on_offer_1(board)
    ):
        return True
    return (
        number(PLAYER_FOLDED_POT_2(board, ANY, LAST, ANY, side_of(board))) != 105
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
            or (number(PLAYER_FOLDED_POT(board, LAST)) == 0 and on_offer_2(board))
            or (
                sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL))) <= 180
                and number(FACT_2(board, ANY, ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 36
            )
            or (
                len(FACT_3(board, ANY, word)) <= 1 and len(PLAYER_PLAYED_2(board)) != 5
                and len(FACT_2(board)) != 8 and SHOWDOWN_BEATS_POT(board, LAST) != "7"
                and number(FACT_2(board, ANY, ANY, LAST)) <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
                and number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), 1 - number(side_of(board)))) <= 101
            )
            or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 2
        )
        and on_offer_1(board)
    )

def allows_bet(board, n):
    return (
        (
            not SHOWDOWN_BEATS_POT(board, ANY, str(n))
            and number(FACT_2(board, ANY, ANY, LAST)) != 69
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n - number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 101
            and n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 201
            and number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 2
            and n - number(PLAYER_PLAYED(board, LAST)) <= 127
            and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99
            and divides(n, number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))))
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and divides(n, number(YOU_ARE_PLAYER(board, LAST)))
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        or (
            not divides(n, number(YOU_ARE_PLAYER(board, LAST)))
            and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n != 0
        )
        or (
            number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n + number(FACT_2(board, ANY, ANY, LAST)) <= 98
            and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 192
            and n != 0
        )
        or (
            number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board))))
            and n != 0
        )
        or (
            SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board))
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), LAST)))
            and n - number(FACT_2(board, ANY, ANY, LAST)) <= 100
        )
    )

def allows_raise(board, n):
    return (
        len(SHOWDOWN(board, str(n))) <= 1
        and number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 6
        and number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 56
        and n + number(PLAYER_PLAYED(board, LAST)) <= 156
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 99
        and item(FACT_4(board, ANY, ANY, ALL), n) != "3"
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), n) != "121"
        and number(item(SHOWDOWN(board, LAST_LIST), n)) != 90
        and number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), n)) != 54
        and number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), n)) != 75
        and number(item(SHOWDOWN(board, ALL), n)) != 62
        and n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 247
        and number(PLAYER_PLAYED(board, LAST)) + number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 199
        and n + number(item(FACT_4(board, ANY, ANY, ALL), number(side_of(board)))) <= 213
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 181
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
        and number(PLAYER_PLAYED(board, LAST)) + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 195
        and (len(PLAYER_PLAYED(board)) > 2 or n + number(PLAYER_PLAYED(board, LAST)) <= 100)
        and (len(PLAYER_PLAYED_3(board)) != 1 or n + number(PLAYER_PLAYED(board, LAST)) <= 98)
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 69
            or n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 101
        )
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 73
            or n + number(FACT_2(board, ANY, ANY, LAST)) <= 99
        )
        and (
            sum(numbers(FACT_4(board, ALL))) <= 1
            or n - number(PLAYER_PLAYED_2(board, LAST)) <= 78
        )
        and (len(FACT_4(board)) <= 4 or n <= sum(numbers(FACT_4(board, side_of(board), ANY, ALL))))
        and (
            n + number(PLAYER_PLAYED(board, LAST)) <= 99
            or n + sum(numbers(PLAYER_PLAYED(board, ALL))) > 123
        )
        and (n + number(PLAYER_PLAYED(board, LAST)) <= 101 or n - len(FACT(board, ALL)) > -2)
        and n != 0
        and n != 143
        and n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 98
        and not on_offer_3(board)
    )

def fits_1(board, word):
    return (
        number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST)) <= sum(numbers(YOUR_OPPONENT_CARD(board, ALL)))
        and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 241
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and word != "call"
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_2(board, word):
    return (
        number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST)) <= sum(numbers(YOUR_OPPONENT_CARD(board, ALL)))
        and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 241
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and len(FACT_2(board)) != 5
        and sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) != 13
        and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL))) <= 180
        and number(PLAYER_FOLDED_POT(board, ANY, LAST)) + number(PLAYER_PLAYED_2(board, LAST)) <= 182
        and sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 62
    )

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)

@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(allows_bet(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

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
        yield number(PLAYER_FOLDED_POT_2(board, ANY, LAST, ANY, side_of(board))) != 105, f"the {PLAYER_FOLDED_POT_2(board, ANY, LAST, ANY, side_of(board)) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT_2(board, ANY, LAST, ANY, side_of(board)) or '?'} → Player _. (Bankrolls P0:the side to move,” is 105"
        yield (word != "check" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"
        yield (word != "call" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield nearest(
            [(word != "call", f"{match[1]} is not allowed here")],
            [(number(PLAYER_FOLDED_POT(board, LAST)) == 0, f"the {PLAYER_FOLDED_POT(board, LAST) or '?'} in “[GAME] Player {PLAYER_FOLDED_POT(board, LAST) or '?'} folded. Pot _ → Player _. (Bankrolls P0: _” is not 0"), (on_offer_2(board), "it is not so that for some move, the ? in “[GAME] Showdown: _ beats _. Pot _ → Player ?. (Bankrolls” is at most the sum of the ?s in all “Your opponent's card is: ?” and the sum of the ?s in all “[Player _] [_ ?]” is at most 241 and the ? in “[GAME] Player {the side to move} folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199 and (word is not “check”, or the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”) and how often the text says “[Player _] [_ _]” is not 5 and the sum of the ?s in all “Your opponent's card is: ?” is not 13 and the sum of the ?s in all “[GAME] Player _ folded. Pot ? → Player _. (Bankrolls P0: _” is at most 180 and the ? in “[GAME] Player _ folded. Pot ? → Player _. (Bankrolls P0: _” plus the ? in “[GAME] Player 0 -> played ?” is at most 182 and the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player {1 minus the side to move}. (Bankrolls” is at most 62")],
            [(sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL))) <= 180, "the sum of the ?s in all “[GAME] Player _ folded. Pot ? → Player _. (Bankrolls P0: _” is over 180"), (number(FACT_2(board, ANY, ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 36, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” plus the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} → Player _. (Bankrolls” is over 36")],
            [(len(FACT_3(board, ANY, word)) <= 1, f"how often the text says “[Player _] [{match[1]}]” is over 1"), (len(PLAYER_PLAYED_2(board)) != 5, "how often the text says “[GAME] Player 0 -> played _” is 5"), (len(FACT_2(board)) != 8, "how often the text says “[Player _] [_ _]” is 8"), (SHOWDOWN_BEATS_POT(board, LAST) != "7", f"the {SHOWDOWN_BEATS_POT(board, LAST) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST) or '?'} beats _. Pot _ → Player _. (Bankrolls” is “7”"), (number(FACT_2(board, ANY, ANY, LAST)) <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)), f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},”"), (number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), 1 - number(side_of(board)))) <= 101, "item 1 minus the side to move of the ?s in all “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 101")],
            [(sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 2, "the sum of the ?s in all “[Player _] [_ ?]” is over 2")],
        )
        yield on_offer_1(board), "it is not so that for some move, the ? in “[GAME] Showdown: _ beats _. Pot _ → Player ?. (Bankrolls” is at most the sum of the ?s in all “Your opponent's card is: ?” and the sum of the ?s in all “[Player _] [_ ?]” is at most 241 and the ? in “[GAME] Player {the side to move} folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 199 and (word is not “check”, or the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”) and (word is not “call”, or the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”) and word is not “call”"
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(not SHOWDOWN_BEATS_POT(board, ANY, str(n)), f"the text says “[GAME] Showdown: _ beats {n}. Pot _ → Player _. (Bankrolls”"), (number(FACT_2(board, ANY, ANY, LAST)) != 69, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is 69"), (number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n - number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 101, f"{n} minus the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} → Player _. (Bankrolls” is over 101"), (n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 201, f"{n} plus the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is over 201"), (number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 2, f"the {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} in “[GAME] Player the side to move folded. Pot {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} → Player _. (Bankrolls P0: _” is over 2"), (n - number(PLAYER_PLAYED(board, LAST)) <= 127, f"{n} minus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 127"), (n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99, f"{n} minus the sum of the ?s in all “[Player _] [_ ?]” is over 99"), (divides(n, number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))))), f"{n} does not divide the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls”")],
            [(number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is at most {n}"), (divides(n, number(YOU_ARE_PLAYER(board, LAST))), f"{n} does not divide the {YOU_ARE_PLAYER(board, LAST) or '?'} in “[GAME] You are Player {YOU_ARE_PLAYER(board, LAST) or '?'} in a”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”")],
            [(not divides(n, number(YOU_ARE_PLAYER(board, LAST))), f"{n} divides the {YOU_ARE_PLAYER(board, LAST) or '?'} in “[GAME] You are Player {YOU_ARE_PLAYER(board, LAST) or '?'} in a”"), (number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n, f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n != 0, f"{n} is not allowed here")],
            [(number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”"), (n + number(FACT_2(board, ANY, ANY, LAST)) <= 98, f"{n} plus the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 98"), (n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 192, f"{n} plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 192"), (n != 0, f"{n} is not allowed here")],
            [(number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board)))), f"{n} is over the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player the side to move. (Bankrolls”"), (n != 0, f"{n} is not allowed here")],
            [(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board)), "the text does not say “[GAME] Showdown: _ beats _. Pot _ → Player the side to move. (Bankrolls”"), (number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”"), (divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), LAST))), f"{n} does not divide the {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} in “[GAME] Player the side to move folded. Pot {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} → Player _. (Bankrolls P0: _”"), (n - number(FACT_2(board, ANY, ANY, LAST)) <= 100, f"{n} minus the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 100")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield len(SHOWDOWN(board, str(n))) <= 1, f"how often the text says “[GAME] Showdown: {n}” is over 1"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 6, f"the {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} in “[GAME] Showdown: _ beats {n}. Pot {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} → Player _. (Bankrolls” is 6" if SHOWDOWN_BEATS_POT(board, ANY, str(n)) else f"the text does not say “[GAME] Showdown: _ beats {n}. Pot _ → Player _. (Bankrolls”"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 56, f"the {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} in “[GAME] Showdown: _ beats {n}. Pot {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} → Player _. (Bankrolls” is 56" if SHOWDOWN_BEATS_POT(board, ANY, str(n)) else f"the text does not say “[GAME] Showdown: _ beats {n}. Pot _ → Player _. (Bankrolls”"
        yield n + number(PLAYER_PLAYED(board, LAST)) <= 156, f"{n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 156"
        yield sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 99, "the sum of the ?s in all “[Player _] [_ ?]” is 99"
        yield item(FACT_4(board, ANY, ANY, ALL), n) != "3", f"item {n} of the ?s in all “[Player _] [_ ?]” is “3”"
        yield item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), n) != "121", f"item {n} of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is “121”"
        yield number(item(SHOWDOWN(board, LAST_LIST), n)) != 90, f"item {n} of the ? in “[GAME] Showdown: ?” is 90"
        yield number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), n)) != 54, f"item {n} of the ?s in all “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is 54"
        yield number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), n)) != 75, f"item {n} of the ?s in all “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is 75"
        yield number(item(SHOWDOWN(board, ALL), n)) != 62, f"item {n} of the ?s in all “[GAME] Showdown: ?” is 62"
        yield n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 247, f"{n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 247"
        yield number(PLAYER_PLAYED(board, LAST)) + number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 199, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” plus the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 199"
        yield n + number(item(FACT_4(board, ANY, ANY, ALL), number(side_of(board)))) <= 213, f"{n} plus item the side to move of the ?s in all “[Player _] [_ ?]” is over 213"
        yield n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 181, f"{n} plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 181"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls” is over 172"
        yield number(PLAYER_PLAYED(board, LAST)) + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 195, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” plus item 1 minus the side to move of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 195"
        yield (len(PLAYER_PLAYED(board)) > 2 or n + number(PLAYER_PLAYED(board, LAST)) <= 100), f"how often the text says “[GAME] Player 1 -> played _” is at most 2, and {n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 100"
        yield (len(PLAYER_PLAYED_3(board)) != 1 or n + number(PLAYER_PLAYED(board, LAST)) <= 98), f"how often the text says “[GAME] Player 0 -> played _” is 1, and {n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 98"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 69 or n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 101), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 69, and {n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 101"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 73 or n + number(FACT_2(board, ANY, ANY, LAST)) <= 99), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 73, and {n} plus the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 99"
        yield (sum(numbers(FACT_4(board, ALL))) <= 1 or n - number(PLAYER_PLAYED_2(board, LAST)) <= 78), f"the sum of the ?s in all “[Player ?] [_ _]” is over 1, and {n} minus the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}” is over 78"
        yield (len(FACT_4(board)) <= 4 or n <= sum(numbers(FACT_4(board, side_of(board), ANY, ALL)))), f"how often the text says “[Player _] [_ _]” is over 4, and {n} is over the sum of the ?s in all “[Player the side to move] [_ ?]”"
        yield (n + number(PLAYER_PLAYED(board, LAST)) <= 99 or n + sum(numbers(PLAYER_PLAYED(board, ALL))) > 123), f"{n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 99, and {n} plus the sum of the ?s in all “[GAME] Player 1 -> played ?” is at most 123"
        yield (n + number(PLAYER_PLAYED(board, LAST)) <= 101 or n - len(FACT(board, ALL)) > -2), f"{n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 101, and {n} minus the number of the ?s in all “- ?” is at most -2"
        yield n != 0, f"{n} is not allowed here"
        yield n != 143, f"{n} is not allowed here"
        yield n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 98, f"{n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 98"
        yield not on_offer_3(board), "some ordinary move is legal"
    yield False, "it is not written as this game's actions are, such as [call] or [bet 37] or [raise 5]"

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
    actions += [f"[bet {a}]" for a in range(1, 289)]
    actions += [f"[raise {a}]" for a in range(1, 220)]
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
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
