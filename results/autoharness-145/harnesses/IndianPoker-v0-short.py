"""A legal-move checker for IndianPoker-v0-short (2 players).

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
GAME = "IndianPoker-v0-short (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board))) != "0"
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 198
        and (
            word != "check"
            or number(PLAYER_PLAYED(board, ANY, LAST)) <= number(PLAYER_PLAYED_3(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED_2(board, ANY, LAST))
        )
        and (
            word == "fold"
            or (
                len(FACT_2(board)) <= 2
                and item(FACT_2(board, ALL), 1 - number(side_of(board))) != "0"
            )
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            or number(FACT_2(board, ANY, ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) <= 9
            or (
                number(FACT_2(board, ANY, ANY, LAST)) != 100
                and not SHOWDOWN(board, str(1 - number(side_of(board))))
                and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 101
                and item(PLAYER_PLAYED_2(board, ALL), number(side_of(board))) != "20"
                and word == "call"
            )
            or (
                len(PLAYER_PLAYED_3(board, word)) == 2
                and number(PLAYER_FOLDED_POT(board, ANY, ANY, LAST)) <= number(SHOWDOWN_BEATS_POT(board, LAST))
                and on_offer_1(board)
            )
            or SHOWDOWN_TIE_BOTH(board)
            or on_offer_2(board)
        )
    )

def allows_bet(board, n):
    return (
        (
            len(FACT_3(board)) != 2
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, LAST))
            and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) <= 100 and n != 0
            and n != 100 and not on_offer_3(board)
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and len(PLAYER_PLAYED_3(board)) != 4
            and number(FACT_3(board, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            and n - number(ROUND(board, LAST)) != 37 and n != 0
        )
        or (
            number(PLAYER_PLAYED_2(board, LAST)) != 4
            and number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n - number(SHOWDOWN_BEATS_POT(board, LAST)) != 23
            and sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) > 80
            and divides(n, sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))))
            and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 199
        )
    )

def allows_raise(board, n):
    return (
        number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and sum(numbers(FACT_4(board, ANY, ANY, ALL))) != 99
        and number(PLAYER_PLAYED_2(board, LAST)) <= 124
        and item(FACT_2(board, str(n), ANY, ALL), n) != "12"
        and item(FACT_4(board, ANY, ANY, ALL), n) != "31"
        and item(PLAYER_PLAYED(board, ALL), n) != "30"
        and n + number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 187
        and n + sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 224
        and number(FACT_2(board, ANY, ANY, LAST)) + sum(numbers(SHOWDOWN(board, LAST_LIST))) <= 415
        and number(FACT_2(board, str(1 - number(side_of(board))), ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 186
        and (len(PLAYER_PLAYED(board)) != 1 or n + number(PLAYER_PLAYED(board, LAST)) <= 100)
        and (number(PLAYER_PLAYED(board, LAST)) <= 30 or n <= 2 * len(FACT(board, ALL)))
        and (
            number(FACT_2(board, ANY, ANY, LAST)) <= 22
            or n <= 2 * number(FACT_2(board, ANY, ANY, LAST))
        )
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) + sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 194
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 49
            or item(FACT(board, ALL), n) != SHOWDOWN_BEATS_POT(board, LAST)
        )
        and n != 0
        and len(FACT_2(board)) != 4
        and len(PLAYER_PLAYED_2(board)) != 4
        and n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 97
        and on_offer_4(board)
    )

def fits_1(board, word):
    return (
        len(PLAYER_PLAYED_3(board, word)) == 2
        and len(FACT_3(board)) != 1
        and len(FACT_2(board)) != 6
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > 25
        and len(FACT_4(board, ALL)) <= len(FACT_2(board, side_of(board), ALL))
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_2(board, word):
    return (
        len(PLAYER_PLAYED_2(board)) == 4
        and len(PLAYER_FOLDED_POT(board)) != 1
        and number(YOU_ARE_PLAYER(board, LAST)) + number(last(SHOWDOWN(board, LAST_LIST))) == 0
    )

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_3(board, n):
    return (
        number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
        and n + sum(numbers(PLAYER_PLAYED(board, ALL))) <= 100
        and n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 100
        and n > 2 * number(FACT_4(board, side_of(board), ANY, LAST))
    )

@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_4(board, n):
    return (
        number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and sum(numbers(FACT_4(board, ANY, ANY, ALL))) != 99
        and n + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 155
        and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL))) != 190
        and item(FACT_4(board, ANY, ANY, ALL), n) != "31"
        and item(PLAYER_PLAYED(board, ALL), n) != "30"
        and item(PLAYER_PLAYED_2(board, ALL), n) != "6"
        and n + number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 180
        and number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= sum(numbers(PLAYER_PLAYED(board, ALL)))
        and n + sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 224
        and number(PLAYER_PLAYED(board, LAST)) + len(SHOWDOWN(board, LAST_LIST)) <= 95
        and n + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 188
        and (n <= 17 or number(PLAYER_PLAYED(board, LAST)) <= 78)
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 58
            or n - number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 33
        )
        and (len(FACT_2(board)) != 1 or n + sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99)
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 30
            or n - number(PLAYER_PLAYED_2(board, LAST)) <= 65
        )
        and n != 0
        and n != 155
        and divides(n, number(YOU_ARE_PLAYER(board, LAST)))
        and len(PLAYER_PLAYED_2(board)) != 3
        and len(SHOWDOWN(board, LAST_LIST)) <= n
        and n - number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 4
    )

@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_raise)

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
    if not ROUND(board):
        raise unreadable("a line like “[GAME] ### Round _/3”")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        yield number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is over 199"
        yield item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board))) != "0", "item the side to move of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is “0”"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 198, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls” is over 198"
        yield (word != "check" or number(PLAYER_PLAYED(board, ANY, LAST)) <= number(PLAYER_PLAYED_3(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “[GAME] Player 1 -> played _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield (word != "call" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield (word != "check" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED_2(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 0 -> played _”"
        yield nearest(
            [(word == "fold", f"{match[1]} is not allowed here")],
            [(len(FACT_2(board)) <= 2, "how often the text says “[Player _] [_ _]” is over 2"), (item(FACT_2(board, ALL), 1 - number(side_of(board))) != "0", "item 1 minus the side to move of the ?s in all “[Player ?] [_ _]” is “0”")],
            [(number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”")],
            [(number(FACT_2(board, ANY, ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) <= 9, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” plus the {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'}. Pot _ → Player _. (Bankrolls” is over 9")],
            [(number(FACT_2(board, ANY, ANY, LAST)) != 100, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is 100"), (not SHOWDOWN(board, str(1 - number(side_of(board)))), "the text says “[GAME] Showdown: 1 minus the side to move”"), (sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 101, "the sum of the ?s in all “[GAME] Player the side to move folded. Pot ? → Player _. (Bankrolls P0: _” is over 101"), (item(PLAYER_PLAYED_2(board, ALL), number(side_of(board))) != "20", "item the side to move of the ?s in all “[GAME] Player 0 -> played ?” is “20”"), (word == "call", f"{match[1]} is not allowed here")],
            [(len(PLAYER_PLAYED_3(board, word)) == 2, f"how often the text says “[GAME] Player 1 -> played {match[1]}” is not 2"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, LAST)) <= number(SHOWDOWN_BEATS_POT(board, LAST)), f"the {PLAYER_FOLDED_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player {PLAYER_FOLDED_POT(board, ANY, ANY, LAST) or '?'}. (Bankrolls P0: _” is over the {SHOWDOWN_BEATS_POT(board, LAST) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST) or '?'} beats _. Pot _ → Player _. (Bankrolls”"), (on_offer_1(board), "it is not so that for some move, how often the text says “[GAME] Player 1 -> played {word}” is 2 and how often the text says “[Player _] [_]” is not 1 and how often the text says “[Player _] [_ _]” is not 6 and the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _” and the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 25 and the number of the ?s in all “[Player ?] [_ _]” is at most the number of the ?s in all “[Player {the side to move}] [? _]”")],
            [(SHOWDOWN_TIE_BOTH(board), "the text does not say “[GAME] Showdown tie: both 10.”")],
            [(on_offer_2(board), "it is not so that for some move, how often the text says “[GAME] Player 0 -> played _” is 4 and how often the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 1 and the ? in “[GAME] You are Player ? in a” plus the last of the ? in “[GAME] Showdown: ?” is 0")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(len(FACT_3(board)) != 2, "how often the text says “[Player _] [_]” is 2"), (number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, LAST)), f"the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _” is over the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}”"), (n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) <= 100, f"{n} plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player _. (Bankrolls” is over 100"), (n != 0, f"{n} is not allowed here"), (n != 100, f"{n} is not allowed here"), (not on_offer_3(board), "for some move, the line of the last “[GAME] Showdown: _” is over the line of the last “[Player _] [_ _]” and n plus the sum of the ?s in all “[GAME] Player 1 -> played ?” is at most 100 and n plus the sum of the ?s in all “[Player _] [_ ?]” is at most 100 and n is over 2 times the ? in “[Player {the side to move}] [_ ?]”")],
            [(number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n, f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST))), f"{n} does not divide the {PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player {PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST) or '?'}. (Bankrolls P0: _”")],
            [(number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is at most {n}"), (len(PLAYER_PLAYED_3(board)) != 4, "how often the text says “[GAME] Player 1 -> played _” is 4"), (number(FACT_3(board, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[Player _] [_]” is at most the line of the last “[GAME] Player 1 -> played _”"), (number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST)), f"the {YOU_ARE_PLAYER(board, LAST) or '?'} in “[GAME] You are Player {YOU_ARE_PLAYER(board, LAST) or '?'} in a” is over the {SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot _ → Player {SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST) or '?'}. (Bankrolls”"), (n - number(ROUND(board, LAST)) != 37, f"{n} minus the {ROUND(board, LAST) or '?'} in “[GAME] ### Round {ROUND(board, LAST) or '?'}/3” is 37"), (n != 0, f"{n} is not allowed here")],
            [(number(PLAYER_PLAYED_2(board, LAST)) != 4, f"the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}” is 4"), (number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n - number(SHOWDOWN_BEATS_POT(board, LAST)) != 23, f"{n} minus the {SHOWDOWN_BEATS_POT(board, LAST) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST) or '?'} beats _. Pot _ → Player _. (Bankrolls” is 23"), (sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) > 80, "the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player _. (Bankrolls” is at most 80"), (divides(n, sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board))))))), f"{n} does not divide the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls”"), (n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 199, f"{n} plus the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 199")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield sum(numbers(FACT_4(board, ANY, ANY, ALL))) != 99, "the sum of the ?s in all “[Player _] [_ ?]” is 99"
        yield number(PLAYER_PLAYED_2(board, LAST)) <= 124, f"the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}” is over 124"
        yield item(FACT_2(board, str(n), ANY, ALL), n) != "12", f"item {n} of the ?s in all “[Player {n}] [_ ?]” is “12”"
        yield item(FACT_4(board, ANY, ANY, ALL), n) != "31", f"item {n} of the ?s in all “[Player _] [_ ?]” is “31”"
        yield item(PLAYER_PLAYED(board, ALL), n) != "30", f"item {n} of the ?s in all “[GAME] Player 1 -> played ?” is “30”"
        yield n + number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 187, f"{n} plus the {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} in “[GAME] Player the side to move folded. Pot {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} → Player _. (Bankrolls P0: _” is over 187"
        yield n + sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 224, f"{n} plus the sum of the ?s in all “[GAME] Player the side to move folded. Pot ? → Player _. (Bankrolls P0: _” is over 224"
        yield number(FACT_2(board, ANY, ANY, LAST)) + sum(numbers(SHOWDOWN(board, LAST_LIST))) <= 415, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” plus the sum of the ? in “[GAME] Showdown: ?” is over 415"
        yield number(FACT_2(board, str(1 - number(side_of(board))), ANY, LAST)) + number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 186, f"the {FACT_2(board, str(1 - number(side_of(board))), ANY, LAST) or '?'} in “[Player 1 minus the side to move] [_ {FACT_2(board, str(1 - number(side_of(board))), ANY, LAST) or '?'}]” plus the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls” is over 186"
        yield (len(PLAYER_PLAYED(board)) != 1 or n + number(PLAYER_PLAYED(board, LAST)) <= 100), f"how often the text says “[GAME] Player 1 -> played _” is 1, and {n} plus the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 100"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 30 or n <= 2 * len(FACT(board, ALL))), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 30, and {n} is over 2 times the number of the ?s in all “- ?”"
        yield (number(FACT_2(board, ANY, ANY, LAST)) <= 22 or n <= 2 * number(FACT_2(board, ANY, ANY, LAST))), f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 22, and {n} is over 2 times the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]”"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) + sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 194, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls” plus the sum of the ?s in all “[Player 1 minus the side to move] [_ ?]” is over 194"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 49 or item(FACT(board, ALL), n) != SHOWDOWN_BEATS_POT(board, LAST)), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 49, and item {n} of the ?s in all “- ?” is the {SHOWDOWN_BEATS_POT(board, LAST) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST) or '?'} beats _. Pot _ → Player _. (Bankrolls”"
        yield n != 0, f"{n} is not allowed here"
        yield len(FACT_2(board)) != 4, "how often the text says “[Player _] [_ _]” is 4"
        yield len(PLAYER_PLAYED_2(board)) != 4, "how often the text says “[GAME] Player 0 -> played _” is 4"
        yield n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 97, f"{n} plus the sum of the ?s in all “[Player _] [_ ?]” is over 97"
        yield on_offer_4(board), "it is not so that for some move, the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _” and the sum of the ?s in all “[Player _] [_ ?]” is not 99 and n plus the ? in “[GAME] Showdown: _ beats _. Pot ? → Player _. (Bankrolls” is not 155 and the sum of the ?s in all “[GAME] Player _ folded. Pot ? → Player _. (Bankrolls P0: _” is not 190 and item n of the ?s in all “[Player _] [_ ?]” is not “31” and item n of the ?s in all “[GAME] Player 1 -> played ?” is not “30” and item n of the ?s in all “[GAME] Player 0 -> played ?” is not “6” and n plus the ? in “[GAME] Player {the side to move} folded. Pot ? → Player _. (Bankrolls P0: _” is at most 180 and the ? in “[GAME] Player {the side to move} folded. Pot ? → Player _. (Bankrolls P0: _” is at most the sum of the ?s in all “[GAME] Player 1 -> played ?” and n plus the sum of the ?s in all “[GAME] Player {the side to move} folded. Pot ? → Player _. (Bankrolls P0: _” is at most 224 and the ? in “[GAME] Player 1 -> played ?” plus the number of the ? in “[GAME] Showdown: ?” is at most 95 and n plus the ? in “[GAME] Showdown: _ beats _. Pot ? → Player {1 minus the side to move}. (Bankrolls” is at most 188 and (n is at most 17, or the ? in “[GAME] Player 1 -> played ?” is at most 78) and (the ? in “[GAME] Player 1 -> played ?” is at most 58, or n minus the ? in “[GAME] Showdown: _ beats _. Pot ? → Player _. (Bankrolls” is at most 33) and (how often the text says “[Player _] [_ _]” is not 1, or n plus the sum of the ?s in all “[Player _] [_ ?]” is at most 99) and (the ? in “[GAME] Player 1 -> played ?” is at most 30, or n minus the ? in “[GAME] Player 0 -> played ?” is at most 65) and n is not 0 and n is not 155 and n divides the ? in “[GAME] You are Player ? in a” and how often the text says “[GAME] Player 0 -> played _” is not 3 and the number of the ? in “[GAME] Showdown: ?” is at most n and n minus the ? in “[GAME] Player _ folded. Pot ? → Player _. (Bankrolls P0: _” is at most 4"
    yield False, "it is not written as this game's actions are, such as [call] or [bet 29] or [raise 8]"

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
    actions += [f"[bet {a}]" for a in range(1, 230)]
    actions += [f"[raise {a}]" for a in range(1, 235)]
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
ROUND = relation(lines, r"(?m)^\[GAME\] ### Round (\d+)/3")
FACT_2 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_3 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
PLAYER_FOLDED_POT = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)", rest=items)
PLAYER_FOLDED_POT_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN = relation(lines, r"(?m)^\[GAME\] Showdown:(.*)", rest=items)
SHOWDOWN_BEATS_POT = relation(lines, r"(?m)^\[GAME\] Showdown: (\w+) beats (\d+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
SHOWDOWN_TIE_BOTH = relation(lines, r"(?m)^\[GAME\] Showdown tie: both 10\. ")
FACT_4 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
