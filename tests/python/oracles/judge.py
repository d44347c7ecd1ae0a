"""Plays a game by its oracle's moves, and holds a harness to the oracle's word on the way."""

import contextlib
import copy
import io
import random
import re
from collections import Counter
from dataclasses import dataclass, field

from .oracle import ORACLES, Position, Rare, Sample
from .real import Answer, Snapshot, bare, deal, family_of

ERRORS = [
    "false_accepts",
    "false_rejects",
    "exceptions",
    "illegal_entries",
    "repeated_moves",
    "missing_moves",
]
LONGEST_EPISODE = 250
#: How many legal actions, illegal actions and entries of a list are tried at one position.
LEGAL, ILLEGAL, ENTRIES = 8, 14, 3


class OracleError(Exception):
    """The real game disagrees with the oracle. That is no fault of the harness."""


@dataclass
class Judgement:
    positions: int = 0
    legal: int = 0
    illegal: int = 0
    errors: Counter = field(default_factory=Counter)
    #: The first error of each kind.
    examples: dict = field(default_factory=dict)


def judge(game_id, harness, steps):
    """Judges `harness`, a mapping of its functions by name. With None, only the oracle is tried.

    Raises `OracleError` if the game contradicts a label.
    """
    outer = random.getstate()
    try:
        # Some games print as they go.
        with contextlib.redirect_stdout(io.StringIO()):
            return Judge(game_id, harness).run(steps)
    finally:
        random.setstate(outer)


def garbled(action, other):
    """Ways to misspell `action`. A harness may reject them all, and must where the game does."""
    inner = action[1:-1]
    yield from (action.upper(), action.lower(), action.swapcase(), inner, action[1:], action[:-1])
    yield from (f"[ {inner} ]", f"[{inner} ]", f"[{inner} 1]", f"[{inner}x]", f"({inner})")
    yield from (f"I play {action}", f"{action}.", f"{action} {other}", f"{action}{action}")
    yield from (f"[{action}]", f" {inner} ", f"[{inner} {inner}]", "", "[]", "[?]")
    for gap in ("", "  ", ",", ", ", "-", ":", "\t", "\n"):
        yield re.sub("[ ,:]+", gap, action)
    for number in (r"0\g<0>", r"-\g<0>", r"+\g<0>", r"\g<0>.5", r" \g<0>", r"\g<0>0"):
        yield re.sub(r"\d+", number, action, count=1)


class Judge:
    def __init__(self, game_id, harness):
        self.id, self.harness, self.oracle = game_id, harness, ORACLES[family_of(game_id)]
        # A stream of its own: the game draws from the global one.
        self.rng = random.Random(game_id)
        self.found, self.tried = Judgement(), Counter()
        self.entries_read, self.where = 0, ""

    def run(self, steps):
        left, episode, dealt = max(1, round(steps * self.oracle.effort)), 0, {}
        while left > 0:
            seed = episode % self.oracle.deals if self.oracle.deals else episode
            game = dealt.get(seed) or deal(self.id, seed)
            if self.oracle.deals:
                dealt[seed], game = game, copy.deepcopy(game)
            left -= self.play(game, episode, min(left, LONGEST_EPISODE))
            episode += 1
        return self.found

    def play(self, game, episode, limit):
        """Plays one episode, and returns its length."""
        rng, last = self.rng, None
        for step in range(limit):
            self.where = f"episode {episode}, step {step}"
            at = Position(bare(game), rng)
            labels = self.oracle.label(at)
            legal = [it for it in labels if labels[it]]
            if not legal:
                break  # The game is stuck.
            stream = random.getstate()
            unmet = any(type(it) is Rare and not self.tried[it, labels[it]] for it in labels)
            if rng.random() < (0.5 if unmet else 0.2) or not self.found.positions:
                self.examine(game, at, labels)
            action = self.choose(game, legal, last if episode % 3 == 2 else None, step)
            # Now and then the history gets a refused move, which a harness must see past.
            if episode % 2 and last and rng.random() < 0.05:
                action = rng.choice(list(labels))
            last = action if labels[action] else None
            random.setstate(stream)
            try:
                if game.step(action)[0]:
                    break
            except Exception as error:
                if labels[action] and not isinstance(error, self.oracle.crash):
                    raise OracleError(f"{self.id}, {self.where}: {action!r} raised") from error
                break
        return step + 1

    def choose(self, game, legal, habit, step):
        """A rare move, the last one again or any other, and in a young game one that goes on."""
        rare = [it for it in legal if type(it) is Rare or it == habit]
        choices = self.rng.choices(legal, k=3)
        if rare and self.rng.random() < 0.5:
            choices.insert(0, self.rng.choice(rare))
        if step < 30 and self.rng.random() < 0.7:
            snapshot = Snapshot(game, self.oracle.crash)
            return next(
                (it for it in choices if snapshot.answer(it) is Answer.ACCEPTED), choices[0]
            )
        return choices[0]

    def examine(self, game, at, labels):
        text, snapshot = game.get_observation()[1], Snapshot(game, self.oracle.crash)
        legal, illegal = self.pick(labels, True, LEGAL), self.pick(labels, False, ILLEGAL)
        for action in legal + illegal:
            self.confirm(snapshot, action, labels[action])
        misspelled = self.rng.sample(list(garbled(legal[0], legal[-1])), 6)
        illegal += [it for it in misspelled if not snapshot.accepts(it)]
        self.found.positions += 1
        self.found.legal += len(legal)
        self.found.illegal += len(illegal)
        if self.harness is None:
            return
        for action in legal:
            if self.call("is_legal_action", bool, text, str(action)) is False:
                self.fault("false_rejects", repr(action))
        for action in illegal:
            if self.call("is_legal_action", bool, text, str(action)):
                self.fault("false_accepts", repr(action))
        # Very long lists are read less often, in proportion.
        if "legal_actions" in self.harness and self.entries_read < 200 * self.found.positions:
            entries = self.call("legal_actions", list, text)
            if entries is not None:
                self.examine_list(snapshot, at, labels, entries)

    def examine_list(self, snapshot, at, labels, entries):
        self.entries_read += len(entries)
        complete = not isinstance(labels, Sample)
        moves = {self.oracle.parse(at, it): it for it in labels if labels[it]}
        listed = {}
        for entry in entries:
            listed.setdefault(self.oracle.parse(at, entry), []).append(entry)
        strangers = [it for move in listed if move not in moves for it in listed[move]]
        respelled = [it for it in entries if it not in labels]
        for entry in dict.fromkeys(self.some(strangers) + self.some(respelled)):
            if not snapshot.accepts(entry):
                self.fault("illegal_entries", repr(entry))
            elif complete and self.oracle.parse(at, entry) not in moves:
                raise OracleError(f"{self.id}, {self.where}: the oracle lacks {entry!r}")
        for spellings in self.some([it for it in listed.values() if len(it) > 1]):
            if all(map(snapshot.accepts, spellings[:2])):
                self.fault("repeated_moves", "{!r} and {!r}".format(*spellings))
        if complete:
            for action in self.some([moves[it] for it in moves if it not in listed]):
                self.confirm(snapshot, action, True)
                self.fault("missing_moves", repr(action))

    def some(self, items):
        return self.rng.sample(items, min(ENTRIES, len(items)))

    def pick(self, labels, label, count):
        """Half are the rare and the least tried, and half are drawn at random."""
        actions = [it for it in labels if labels[it] == label]
        self.rng.shuffle(actions)
        drawn, rest = actions[: count // 2], actions[count // 2 :]
        rest.sort(key=lambda it: self.tried[it, label] - 3 * (type(it) is Rare))
        picked = drawn + rest[: count // 2]
        self.tried.update((it, label) for it in picked)
        return picked

    def confirm(self, snapshot, action, label):
        if snapshot.accepts(action) != label:
            said = "legal" if label else "illegal"
            raise OracleError(f"{self.id}, {self.where}: {action!r} is not {said}")

    def call(self, name, kind, *args):
        """What the harness answers, or None if it raises or gives the wrong type."""
        try:
            answer = self.harness[name](*args)
            if isinstance(answer, kind):
                return answer
            raise TypeError(f"returned {type(answer).__name__}")
        except Exception as error:
            self.fault("exceptions", f"{name}({', '.join(['…', *map(repr, args[1:])])}): {error!r}")
            return None

    def fault(self, kind, example):
        self.found.errors[kind] += 1
        self.found.examples.setdefault(kind, f"{example} ({self.where})")
