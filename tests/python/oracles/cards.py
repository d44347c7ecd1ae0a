"""Card games."""

from itertools import product

from .oracle import PLAIN, Rare, Sample, cells, illegal, oracle


@oracle("Briscola")
def briscola(at):
    held = len(at["players"][at.me]["hand"])
    return {f"[play {n}]": 1 <= n <= held for n in range(6)}


@oracle("GermanWhist")
def german_whist(at):
    suits = [card["suit"] for card in at["players"][at.me]["hand"]]
    led = [card["suit"] for _, card in at["current_trick"] if card["suit"] in suits]
    playable = [n for n, suit in enumerate(suits, 1) if not led or suit in led]
    return {f"[play {n}]": n in playable for n in range(16)}


@oracle("GameOfPureStrategy")
def game_of_pure_strategy(at):
    faces, hand = ["A", *range(2, 11), *"JQK"], at["player_hands"][at.me]
    labels = {f"[{face}]": value in hand for value, face in enumerate(faces, 1)}
    return labels | illegal("[0]", "[1]", "[11]", "[13]", "[T]")


@oracle("HighSociety")
def high_society(at):
    return {f"[{n}]": n in at["player_money"][at.me] for n in range(14)}


@oracle("Golf")
def golf(at):
    holding, rows, columns = at["turn_phase"] != "draw", at.env.num_rows, at.env.num_columns
    return {
        "[draw]": not holding,
        "[take]": not holding and bool(at["discard_pile"]),
        "[discard]": holding and not at["took_from_discard"],
        **illegal("[knock]", "[peek 1 1]", "[swap 1]"),
    } | {
        f"[swap {r} {c}]": holding and 1 <= r <= rows and 1 <= c <= columns
        for r, c in cells(rows + 2, columns + 2)
    }


def spite_move(at, action):
    """A card and a pile after `draw` are ignored."""
    move = PLAIN(at, action)
    return move[:1] if "draw" in move else move


@oracle("SpiteAndMalice", parse=spite_move)
def spite_and_malice(at):
    ranks, mine, centre = "A23456789JQ", at.env.players[at.me], at.env.center_piles
    hand, piles = mine["hand"], [mine["payoff"], *mine["discard"]]
    playable = hand + [pile[-1] for pile in piles if pile]
    buried = [pile[-2] for pile in piles if len(pile) > 1]
    labels = {"[draw]": True, **illegal("[play]", "[discard]")}
    for card, n in product([*playable, *buried, at.rng.choice(ranks) + "♠"], range(5)):
        legal = n < 4 and card in playable and card[0] in ("K", ranks[len(centre[n])])
        labels[(Rare if legal else str)(f"[play {card} {n}]")] = legal
        labels[f"[discard {card} {n}]"] = n < 4 and card in hand
    return labels


@oracle("KuhnPoker")
def kuhn_poker(at):
    offered = at["current_legal_action_tree"]
    verbs = ["check", "bet", "call", "fold", "raise", "bet 1"]
    return {f"[{verb}]": verb in offered for verb in verbs}


def amounts(at, *edges):
    """Small and large sums, and those on either side of each edge."""
    near = [int(edge) + step for edge in edges for step in (-1, 0, 1)]
    return [0, 1, at.rng.randrange(2, 30), 100_000, *(n for n in near if n > 0)]


@oracle("IndianPoker")
def indian_poker(at):
    chips, owed = at["player_chips"][at.me], at["highest_bet"] - at["current_bets"][at.me]
    # The ante can leave a player in debt, and then even what costs nothing is refused.
    labels = Sample({"[check]": not owed and chips >= 0, "[fold]": chips >= 0})
    labels[Rare("[call]")] = 0 < owed <= chips
    for n in amounts(at, chips, chips - owed):
        labels[f"[bet {n}]"] = not owed and 0 < n <= chips
        labels[f"[raise {n}]"] = owed > 0 and 0 < n <= chips - owed
    labels |= illegal("[bet]", "[raise]", "[call 1]", "[check] [fold]")
    return labels


@oracle("Poker")
def poker(at):
    staked = at["player_bets"][at.me]
    labels = Sample({"[Check]": staked >= at["current_bet"], Rare("[Call]"): True, "[Fold]": True})
    # A sum beyond the player's chips goes all in.
    for n in amounts(at, staked, at["current_bet"], at["player_chips"][at.me]):
        labels |= {f"[Bet {n}]": n > staked, f"[Raise {n}]": n > 0}
    labels |= illegal("[Bet]", "[Raise]", "[All in]")
    return labels
