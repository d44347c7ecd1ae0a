"""Card games for two. A card is (rank, suit), both counted from 0."""

from types import SimpleNamespace

from .rules import PASS, Rules, compare, flags

FACES = ["7", "8", "9", "10", "J", "Q", "K", "A"]
NUMBERS = ["1", "2", "3", "4", "5", "6", "7", "8"]
DECKS = [
    ("{rank}{suit}", FACES, ["♠", "♥", "♦", "♣"]),
    ("{rank}{suit}", FACES, ["S", "H", "D", "C"]),
    ("{rank} of {suit}", FACES, ["spades", "hearts", "diamonds", "clubs"]),
    ("{suit}{rank}", NUMBERS, ["R", "G", "B", "Y"]),
    ("{suit}-{rank}", NUMBERS, ["red", "green", "blue", "gold"]),
]


class CardGame(Rules):
    def __init__(self, streams):
        self.hand_size = streams.rules.randint(5, 8)
        self.form, self.ranks, self.suits = streams.notation.choice(DECKS)
        self.cards = {
            (rank, suit): self.form.format(rank=rank_name, suit=suit_name)
            for rank, rank_name in enumerate(self.ranks)
            for suit, suit_name in enumerate(self.suits)
        }
        verb = streams.notation.choice(["", "play ", "Play: ", "lay "])
        self.words = {card: verb + name for card, name in self.cards.items()}
        self.placeholder, self.named = verb + "<card>", {}
        self.layout = streams.drawing.choice(["commas", "bars", "list", "bullets"])
        self.hand_label = streams.drawing.choice(["Your hand:", "You hold", "Cards ="])
        self.table_label = streams.drawing.choice(["On the table:", "Top card:", "Face up ->"])
        self.hand_first = streams.drawing.random() < 0.5

    def explain_deck(self):
        return f"Ranks, low to high: {' '.join(self.ranks)}. Suits: {', '.join(self.suits)}."

    def deal(self, rng):
        stock = rng.sample(list(self.cards), len(self.cards))
        hands = [[stock.pop() for _ in range(self.hand_size)] for _ in range(2)]
        return SimpleNamespace(player=0, hands=hands, stock=stock, table=None, tricks=[0, 0])

    def show(self, state, player):
        names = [self.cards[card] for card in state.hands[player]]
        hand = {
            "commas": " " + ", ".join(names),
            "bars": " " + " | ".join(names),
            "list": f" {names}",
            "bullets": "".join(f"\n  - {name}" for name in names),
        }[self.layout]
        table = f"{self.table_label} {self.cards.get(state.table, 'nothing')}"
        lines = [self.hand_label + hand, table]
        other = f"Your opponent has {len(state.hands[1 - player])} cards."
        return "\n".join([*(lines if self.hand_first else lines[::-1]), other])


class Tricks(CardGame):
    def __init__(self, streams):
        super().__init__(streams)
        self.must_beat = streams.rules.random() < 0.3
        self.must_trump = streams.rules.random() < 0.3

    def explain(self, player):
        yield "One player leads a card and the other answers, in the same suit if at all possible."
        if self.must_beat:
            yield "When following suit, you must play higher if you can."
        if self.must_trump:
            yield "If you cannot follow suit but hold a trump, you must play one."
        yield f"Trumps are {self.suits[0]}. A trick's winner leads next; most tricks wins."
        yield self.explain_deck()

    def moves(self, state):
        hand = state.hands[state.player]
        if state.table is None:
            return list(hand)
        same_suit = [card for card in hand if card[1] == state.table[1]]
        higher = [card for card in same_suit if self.must_beat and card > state.table]
        trumps = [card for card in hand if self.must_trump and card[1] == 0]
        return higher or same_suit or trumps or list(hand)

    def play(self, state, move):
        state.hands[state.player].remove(move)
        if state.table is None:
            state.table, state.player = move, 1 - state.player
            return
        wins = move > state.table if move[1] == state.table[1] else move[1] == 0
        state.table, state.player = None, state.player if wins else 1 - state.player
        state.tricks[state.player] += 1

    def rewards(self, state):
        return compare(*state.tricks)

    def describe(self):
        rule = flags("tricks: follow suit", must_beat=self.must_beat, must_trump=self.must_trump)
        return f"{rule} | hand as {self.layout}"


class Shedding(CardGame):
    MATCHES = {
        "rank or suit": "has the same rank or the same suit as",
        "not lower": "ranks at least as high as",
        "adjacent rank": "is exactly one rank above or below",
    }

    def __init__(self, streams):
        super().__init__(streams)
        self.match = streams.rules.choice(["rank or suit", *self.MATCHES])
        self.wild = streams.rules.choice([None, None, 1])
        self.free_draw = streams.rules.random() < 0.4
        self.words[PASS] = streams.notation.choice(["draw", "pick up", "DRAW"])
        self.named = {PASS: "take a card instead"}

    def explain(self, player):
        yield f"Discard a card that {self.MATCHES[self.match]} the face-up card."
        if self.wild is not None:
            yield f"Any {self.ranks[self.wild]} is wild and can go on anything."
        yield f"You may take a card {'on any turn' if self.free_draw else 'only if nothing fits'}."
        yield "That also turns up a new card. Fewest cards wins when a hand or the stock runs out."
        yield self.explain_deck()

    def deal(self, rng):
        state = super().deal(rng)
        state.table = state.stock.pop()
        return state

    def moves(self, state):
        if not all(state.hands) or len(state.stock) < 2:
            return []
        fitting = [card for card in state.hands[state.player] if self._fits(card, state.table)]
        return fitting + [PASS] * (self.free_draw or not fitting)

    def play(self, state, move):
        hand = state.hands[state.player]
        if move == PASS:
            hand.append(state.stock.pop())
            state.table = state.stock.pop()
        else:
            hand.remove(move)
            state.table = move
        state.player = 1 - state.player

    def rewards(self, state):
        return compare(*(-len(hand) for hand in state.hands))

    def describe(self):
        rule = flags(f"shedding: {self.match}", wild_rank=self.wild, free_draw=self.free_draw)
        return f"{rule} | hand as {self.layout}"

    def _fits(self, card, top):
        return (
            card[0] == self.wild
            or {
                "rank or suit": card[0] == top[0] or card[1] == top[1],
                "not lower": card[0] >= top[0],
                "adjacent rank": abs(card[0] - top[0]) == 1,
            }[self.match]
        )
