"""Games in which a move is a choice of words or of amounts."""

import re
from functools import cache
from itertools import combinations_with_replacement, pairwise, product
from math import comb

from .oracle import Rare, Sample, illegal, oracle, words


def menu(*offered):
    return {f"[{word}]": True for word in offered} | illegal("[pass]", "[0]", "[1]")


@oracle("Blackjack", effort=0.3)
def blackjack(at):
    return menu("Hit", "Stand") | illegal("[Double]", "[Split]")


@oracle("PigDice", effort=0.3)
def pig_dice(at):
    return menu("roll", "hold") | illegal("[r]", "[roll 2]")


@oracle("Secretary", effort=0.3)
def secretary(at):
    return menu("accept", "continue") | illegal("[reject]", "[Accept]")


@oracle("Bandit", effort=0.3)
def bandit(at):
    return illegal("[Red]", "[white]", "[orange]") | menu(*at.env.buttons)


@oracle("IteratedMatchingPennies", parse=words(h="heads", t="tails"), effort=0.3)
def matching_pennies(at):
    return menu("heads", "tails") | illegal("[head]", "[tail]")


@oracle("IteratedRockPaperScissors", parse=words(r="rock", p="paper", s="scissors"), effort=0.3)
def rock_paper_scissors(at):
    return menu("rock", "paper", "scissors") | illegal("[scissor]", "[lizard]")


@oracle("Nim")
def nim(at):
    piles = [*at["piles"], 0]
    return {
        f"[{pile} {n}]": 1 <= n <= size
        for (pile, size), n in product(enumerate(piles), range(max(at.env.initial_piles) + 2))
    }


@oracle("Chopsticks")
def chopsticks(at):
    mine, theirs = at["hands"][at.me], at["hands"][1 - at.me]
    total = sum(mine)
    attacks = {
        f"[attack {a} {b}]": max(a, b) < 2 and mine[a] > 0 and theirs[b] > 0
        for a, b in product(range(3), repeat=2)
    }
    # A split may leave five fingers or more on a hand.
    return attacks | {
        f"[split {a} {b}]": a + b == total and [a, b] != mine
        for a, b in product(range(total + 2), repeat=2)
        if abs(a + b - total) < 2
    }


@oracle("LiarsDice")
def liars_dice(at):
    quantity, face = at["current_bid"]["quantity"], at["current_bid"]["face_value"]
    dice = sum(at["remaining_dice"].values())
    labels = Sample({Rare("[Call]"): quantity > 0})
    # A bid may name no dice at all, or more than there are.
    near = range(max(quantity - 1, 0), quantity + 3)
    for n, pips in product([0, *near, dice, dice + 1, quantity + 1000], range(8)):
        higher = n >= quantity and pips >= face and (n, pips) != (quantity, face)
        labels[f"[Bid: {n}, {pips}]"] = higher and 1 <= pips <= 6
    return labels


@oracle("IteratedTwoThirdsAverage")
def two_thirds_average(at):
    low, high = at.env.min_guess, at.env.max_guess
    guesses = [low, high, low + 0.5, high - 0.01, high + 0.01, high + 0.5, int(high) + 1, 1000]
    guesses += [int(low), int(high), at.rng.randrange(int(high)), low - 1, low - 0.5]
    guesses += [round(at.rng.uniform(low, 1.2 * high), places) for places in (1, 2, 3, 6)]
    labels = {f"[{guess}]": low <= guess <= high for guess in guesses}
    return Sample(labels | illegal("[.5]", "[1e1]", "[33,5]", "[1.2.3]", "[2/3]"))


def allocation(at, action):
    """Neither the order of the fields matters, nor whether an empty one is named."""
    pairs = re.findall(r"([A-Z])\s*:?\s*(\d+)", action.upper())
    return frozenset((field, int(units)) for field, units in pairs if int(units))


def shares(cuts, total):
    return [b - a for a, b in pairwise([0, *sorted(cuts), total])]


def allot(fields, units):
    return "[" + " ".join(f"{field}{n}" for field, n in zip(fields, units, strict=True)) + "]"


@cache
def every_allotment(fields, total):
    cuts = combinations_with_replacement(range(total + 1), len(fields) - 1)
    return {allot(fields, shares(it, total)): True for it in cuts}


@oracle("ColonelBlotto", parse=allocation)
def colonel_blotto(at):
    fields, total, rng = "".join(at.env.field_names), at.env.num_total_units, at.rng
    few = comb(total + len(fields) - 1, total) < 2000
    labels = dict(every_allotment(fields, total)) if few else Sample()
    for count in [*range(1, len(fields)), *[len(fields)] * 3]:
        named = sorted(rng.sample(fields, count))
        units = shares(rng.choices(range(total + 1), k=count - 1), total)
        labels[(Rare if count < len(fields) else str)(allot(named, units))] = True
        unknown = chr(ord(fields[-1]) + 1)
        labels |= illegal(
            allot(named, [*units[:-1], units[-1] + rng.choice((-1, 1))]),
            allot([*named[:-1], unknown], units),
            allot([*named, unknown], [*units, 0]),
            allot([*named, rng.choice(named)], [*units, 0]),
        )
    labels |= illegal(allot("AA", [1, total - 1]), allot("AB", [-1, total + 1]), f"[{total}]")
    return labels


def offer(at, action):
    """Words of persuasion may stand around a move, and spaces between its letters."""
    match = re.search(r"\[(accept|reject)\]|\[propose\]\s*((?:[a-e] ?){8})", action.lower())
    return match and (match[1] or match[2].replace(" ", ""))


@oracle("NewRecruit", parse=offer)
def new_recruit(at):
    pending = at["current_proposal"] is not None
    labels = Sample({"[Accept]": pending, Rare("[Reject]"): pending, "[Propose]": False})
    for _ in range(4):
        letters, place = "".join(at.rng.choices("ABCDE", k=8)), at.rng.randrange(8)
        labels[f"[Propose] {letters}"] = True
        labels[f"[Propose] {letters[:place]}F{letters[place + 1 :]}"] = False
        labels[f"[Propose] {letters[:place]}"] = False
    labels |= illegal(f"[Propose {letters}]", f"[Propose] {letters[1:]}", letters)
    return labels
