"""One variant: a family's rules, a notation, and a way to lay out the page."""

from functools import cache
from random import Random

from .arithmetic import NumberChain, Piles, Race
from .avatar import Avatar
from .cards import Shedding, Tricks
from .movers import Movers
from .notation import Notation
from .placement import Placement
from .rules import Streams, flags

FAMILIES = {
    Placement: 7,
    Movers: 7,
    Avatar: 3,
    Piles: 3,
    Race: 1,
    NumberChain: 1,
    Tricks: 1,
    Shedding: 2,
}


class Page:
    """Everything in an observation that is not the rules or the position."""

    def __init__(self, rng):
        self.history = rng.random() < 0.5
        self.crlf = rng.random() < 0.15
        self.rules_last = not self.history and rng.random() < 0.2
        self.prefix = rng.choice(["", "", "[GAME] ", "> ", "Referee: "]) if self.history else ""
        self.gap = rng.choice(["\n", "\n\n"])
        self.names = rng.choice(
            [("Player 0", "Player 1"), ("Player 1", "Player 2"), ("P1", "P2"), ("Red", "Blue")]
        )
        self.greeting = rng.choice(
            ["You are {}.", "Welcome, {}!", "=== {} ===", "Hello {}, here is how to play."]
        )
        self.heading = rng.choice(["", "Position:", "Current state", "-- now --", "It stands so:"])
        self.status = rng.choice(
            ["", "", "{who} to move.", "Turn {turn}", "Moves left: {left} | Next: {who}", "{who}?"]
        )
        self.report = rng.choice(
            ["{who} played {action}", "{who}: {action}", "{action} was the choice of {who}."]
        )
        self.refusal = rng.choice(["Illegal move.", "You can't do that, try again.", "ERR invalid"])

    def name(self, player):
        return self.names[player]

    def compose(self, instructions, log):
        messages = [*log, instructions] if self.rules_last else [instructions, *log]
        # A drawing starts on a line of its own, so that a prefix cannot push its top row aside.
        lead = f"{self.prefix}\n" if self.prefix and not self.heading else self.prefix
        text = self.gap.join((lead if "\n" in part else self.prefix) + part for part in messages)
        return text.replace("\n", "\r\n") if self.crlf else text

    def describe(self):
        return flags(
            "history" if self.history else "latest only",
            crlf=self.crlf,
            status_line=self.status,
            rules_last=self.rules_last,
        )


class Variant:
    def __init__(self, number):
        streams = Streams(*(Random(f"{number} {name}") for name in Streams._fields))
        [family] = streams.rules.choices(list(FAMILIES), FAMILIES.values())
        self.rules = family(streams)
        self.notation = Notation(streams.notation, self.rules)
        self.page = Page(streams.drawing)

    def instructions(self, player):
        greeting = self.page.greeting.format(self.page.name(player))
        return "\n".join([greeting, *self.rules.explain(player), self.notation.lesson])

    def describe(self):
        return " | ".join(part.describe() for part in (self.rules, self.page, self.notation))


@cache
def draw_variant(number):
    return Variant(number)
