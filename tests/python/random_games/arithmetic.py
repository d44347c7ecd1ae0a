"""Games about numbers: piles to take from, a total to add to, and a chain of picks."""

from types import SimpleNamespace

from .rules import Rules

LIMITS = {
    "any": "Any amount from 1 up is allowed.",
    "capped": "The amount is at least 1 and at most {cap}.",
    "menu": "The only amounts allowed are {menu}.",
    "half": "Take 1 or more, but no more than half of what is there (rounded up).",
    "no repeat": "The amount is 1 to {cap}, and must differ from the previous amount.",
    "doubling": "The amount may be at most twice the previous one (at most {cap} to begin with).",
    "other pile": "Take as many as you like, but not from the pile that was used last.",
}


class Limit:
    """A condition on the amount that a move takes or adds."""

    def __init__(self, rng, names):
        self.name = rng.choice(names)
        self.cap = rng.randint(3, 5)
        self.menu = [1, *sorted(rng.sample(range(2, 8), 2))]
        self.remembers = self.name in ("no repeat", "doubling")

    def allows(self, amount, room, previous):
        return amount <= room and {
            "capped": amount <= self.cap,
            "menu": amount in self.menu,
            "half": amount <= (room + 1) // 2,
            "no repeat": amount <= self.cap and amount != previous,
            "doubling": amount <= (2 * previous if previous else self.cap),
        }.get(self.name, True)

    def explain(self):
        return LIMITS[self.name].format(cap=self.cap, menu=", ".join(map(str, self.menu)))


class Piles(Rules):
    LARGEST = 12

    def __init__(self, streams):
        self.count = streams.rules.randint(2, 5)
        self.limit = Limit(streams.rules, list(LIMITS))
        self.layout = streams.drawing.choice(["lines", "sentences", "inline", "list", "tallies"])
        self.tally = streams.drawing.choice(["|", "* ", "o", "● ", "🪙"])
        self.names = streams.notation.choice(["01234", "12345", "ABCDE", "abcde"])[: self.count]
        forms = [
            "{pile} {n}",
            "{pile},{n}",
            "{pile}:{n}",
            "take {n} from {pile}",
            "take {pile} {n}",
        ]
        form = streams.notation.choice(forms + ["{pile}{n}"] * self.names.isalpha())
        self.words = {
            (pile, amount): form.format(pile=name, n=amount)
            for pile, name in enumerate(self.names)
            for amount in range(1, self.LARGEST + 1)
        }
        self.placeholder, self.named = form.format(pile="<pile>", n="<amount>"), {}
        self.order = "pile" if form.index("{pile}") < form.index("{n}") else "amount"

    def explain(self, player):
        yield f"Remove coins from one pile. In order, the piles are {', '.join(self.names)}."
        yield self.limit.explain()
        yield f"Give the {self.order} first. The player who cannot take anything loses."

    def deal(self, rng):
        piles = [rng.randint(2, self.LARGEST) for _ in range(self.count)]
        return SimpleNamespace(player=0, piles=piles, last=(None, None))

    def moves(self, state):
        last_pile, last_amount = state.last
        closed = last_pile if self.limit.name == "other pile" else None
        return [
            (pile, amount)
            for pile, amount in self.words
            if pile != closed and self.limit.allows(amount, state.piles[pile], last_amount)
        ]

    def play(self, state, move):
        state.piles[move[0]] -= move[1]
        state.player, state.last = 1 - state.player, move

    def show(self, state, player):
        piles = list(zip(self.names, state.piles, strict=True))
        drawing = {
            "lines": "\n".join(f"Pile {name}: {size}" for name, size in piles),
            "sentences": "\n".join(
                f"There are {size} coins in pile {name}." for name, size in piles
            ),
            "inline": "  ".join(f"{name}={size}" for name, size in piles),
            "list": f"piles = {state.piles}",
            "tallies": "\n".join(f"{name}) {self.tally * size}" for name, size in piles),
        }[self.layout]
        pile, amount = state.last
        if amount and (self.limit.remembers or self.limit.name == "other pile"):
            drawing += f"\nLast turn {amount} came off pile {self.names[pile]}."
        return drawing

    def describe(self):
        return f"piles: {self.count} piles, {self.limit.name} | {self.layout}"


class Race(Rules):
    def __init__(self, streams):
        self.goal = streams.rules.randint(20, 40)
        self.limit = Limit(streams.rules, ["capped", "menu", "no repeat", "doubling"])
        self.layout = streams.drawing.choice(
            ["Total: {total}", "{total} / {goal}", "The count is {total}, with {room} to go."]
        )
        verb = streams.notation.choice(["", "add ", "+", "Count: "])
        self.words = {amount: f"{verb}{amount}" for amount in range(1, self.goal + 1)}
        self.placeholder, self.named = verb + streams.notation.choice(["N", "<amount>"]), {}

    def explain(self, player):
        yield f"We take turns adding to a running total, which must never pass {self.goal}."
        yield f"{self.limit.explain()} If you cannot add, you lose."

    def deal(self, rng):
        return SimpleNamespace(player=0, total=rng.randint(0, 5), last=None)

    def moves(self, state):
        room = self.goal - state.total
        return [amount for amount in self.words if self.limit.allows(amount, room, state.last)]

    def play(self, state, move):
        state.player, state.total, state.last = 1 - state.player, state.total + move, move

    def show(self, state, player):
        text = self.layout.format(total=state.total, goal=self.goal, room=self.goal - state.total)
        return text + (f"\nLast added: {state.last or '-'}" if self.limit.remembers else "")

    def describe(self):
        return f"race: to {self.goal}, {self.limit.name} | {self.layout!r}"


class NumberChain(Rules):
    LINKS = {
        "unlinked": ("Any unused number may follow any other.", lambda pick, last: True),
        "near": ("Stay within 4 of the last pick.", lambda pick, last: abs(pick - last) <= 4),
        "parity": ("Odd and even must alternate.", lambda pick, last: (pick + last) % 2 == 1),
        "divisors": (
            "Each pick is a divisor or a multiple of the one before.",
            lambda pick, last: pick % last == 0 or last % pick == 0,
        ),
    }

    def __init__(self, streams):
        self.top = streams.rules.randint(9, 24)
        self.link = streams.rules.choice(list(self.LINKS))
        self.shows = streams.drawing.choice(["used", "remaining"])
        self.comma = streams.drawing.choice([" ", ", ", " / "])
        verb = streams.notation.choice(["", "pick ", "#", "Claim "])
        self.words = {number: f"{verb}{number}" for number in range(1, self.top + 1)}
        self.placeholder, self.named = verb + streams.notation.choice(["n", "<number>"]), {}

    def explain(self, player):
        yield f"Pick a number between 1 and {self.top} that nobody has picked yet."
        yield f"{self.LINKS[self.link][0]} The last player able to pick wins."

    def deal(self, rng):
        return SimpleNamespace(player=0, used=[rng.randint(1, self.top)])

    def moves(self, state):
        follows = self.LINKS[self.link][1]
        return [pick for pick in self._remaining(state) if follows(pick, state.used[-1])]

    def play(self, state, move):
        state.used.append(move)
        state.player = 1 - state.player

    def show(self, state, player):
        if self.shows == "used":
            return f"Picked so far, oldest first: {self.comma.join(map(str, state.used))}"
        pool = self.comma.join(map(str, self._remaining(state)))
        return f"Pool: {pool}\nLatest pick: {state.used[-1]}"

    def describe(self):
        return f"chain: 1 to {self.top}, {self.link} | shows {self.shows}"

    def _remaining(self, state):
        return [number for number in self.words if number not in state.used]
