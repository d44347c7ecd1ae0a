"""Refusals that a game does not flag: those that the user describes, and those that look as its
answer to nonsense does."""

import inspect
import random
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from . import likeness
from .faults import FAILURES, GameFault, UsageFault, raised
from .forks import OnCopy
from .game import Game, Outcome, View
from .guesses import NONSENSE

#: What `--refused` takes in place of a pattern.
NO_CHANGE = "no-change"
REFERENCE = NONSENSE[0]
#: Two words, or one with a full stop. A row of a board is neither.
SENTENCE = re.compile(r"[^\W\d_]{3}\W* .*[^\W\d_]{2}|[^\W\d_]{2} [^\W\d_]{3}|[A-Z][a-z]{3,}[.!?]")


class Step(NamedTuple):
    """What came of one action. A `refused` function may ask for any of these by name."""

    #: The next observation or, where that is a growing history, what it has gained.
    text: str
    before: str
    action: str
    done: bool
    info: dict[str, Any]


def rule_of(refused: str | Callable[..., object]) -> Callable[[Step], bool]:
    if refused == NO_CHANGE:
        return lambda it: bool(it.info.get("is_no_op", it.text == it.before and not it.done))
    if isinstance(refused, str):
        try:
            pattern = re.compile(refused, re.MULTILINE)
        except re.error as error:
            raise UsageFault(
                f"--refused `{refused}` is not a regular expression: {error}"
            ) from None
        return lambda it: bool(pattern.search(it.text))
    parameters = inspect.signature(refused).parameters.values()
    names = [it.name for it in parameters if it.default is it.empty]

    def rule(step: Step) -> bool:
        try:
            return bool(refused(*(step._asdict().get(name, step.text) for name in names)))
        except FAILURES as error:
            raise raised("the `refused` function", error) from None

    return rule


@dataclass
class Reference:
    """How a game treats nonsense wherever it is sent."""

    #: The lines that it has been seen to answer with.
    sentences: list[str]
    #: The mover's reward, if it ends the episode and gives one.
    penalty: float | None
    ends: bool


class Treatment(NamedTuple):
    #: Whether the episode ended, the mover's reward if so, and otherwise who is to move.
    ending: tuple[bool, float | int | None]
    text: str


def treatment(game: Game, before: View, outcome: Outcome) -> Treatment:
    """Call once, after the step that gave `outcome`."""
    if outcome.view:
        return Treatment((False, outcome.view.player), outcome.view.text)
    text, reward = before.text, None
    # Neither is needed of a game that is over, so either may fail.
    with suppress(GameFault):
        text = game.observe().text
    with suppress(GameFault):
        reward = (rewards := game.rewards()) and rewards[before.player]
    return Treatment((True, reward or 0.0), text)


class Detector:
    """Plays actions from one position, and tells the refusals that the game did not flag."""

    def __init__(self, game: Game, view: View, texts: dict[int, str], on_copy: OnCopy) -> None:
        self.view, self.texts, self.setup = view, texts, game.setup
        #: What nonsense leaves in the instance, unless the position may lie outside it.
        self.leaves: list[Any] | None = None
        if not (reference := self.setup.reference):
            return
        self.known = set(reference.sentences)
        if self.setup.is_forward_only:
            ending = (True, reference.penalty) if reference.ends else (False, view.player)
            self.expected = Treatment(ending, view.text)
            return

        def play_nonsense(core: Any) -> tuple[Treatment, list[Any]]:
            copy = game.around(core)
            return treatment(copy, view, copy.play(REFERENCE)), list(_leaves(core, {}))

        earlier = {
            it for it in _leaves(game.core, {}) if isinstance(it, str) and SENTENCE.search(it)
        }
        self.expected, leaves = on_copy(play_nonsense)
        self.leaves = None if self.setup.shares_state else leaves
        #: The sentences that are a part of the position, since nonsense leaves them where they are.
        self.lasting = earlier.intersection(leaves) - self.known

    def play(self, game: Game, action: str) -> Outcome:
        outcome = game.play(action)
        if outcome.refusal is not None:
            return outcome
        got = treatment(game, self.view, outcome)
        known = self.texts.get(outcome.view.player if outcome.view else self.view.player, "")
        news = got.text.removeprefix(known) or got.text
        step = Step(news, self.view.text, action, not outcome.view, game.info)
        is_refused = bool(self.setup.refused and self.setup.refused(step))
        if not (is_refused or self.setup.reference and self._is_like_nonsense(game, action, got)):
            return outcome
        old = set(self.view.text.splitlines()) if news == got.text else set()
        said = [line for line in news.splitlines() if line not in old and SENTENCE.search(line)]
        return Outcome(" ".join(said) or "Nothing came of it.", outcome.view)

    def _is_like_nonsense(self, game: Game, action: str, got: Treatment) -> bool:
        """Whether nothing but a message tells the two apart."""
        if got.ending != self.expected.ending:
            return False
        expected = self.expected.text.replace(REFERENCE, action)
        # A legal move that loses may show nothing, and yet has been played.
        if got.text == expected and not got.ending[0]:
            return True
        if self.leaves is None:
            known = self.known | {line.replace(REFERENCE, action) for line in self.known}
            return _lines(got.text, known.__contains__) == _lines(expected, known.__contains__)
        if _lines(got.text, self._is_sentence) != _lines(expected, self._is_sentence):
            return False
        echoed = (
            it.replace(REFERENCE, action) if isinstance(it, str) else it for it in self.leaves
        )
        shown = {*got.text.splitlines(), *expected.splitlines()}
        leaves = list(_leaves(game.core, {}))
        is_kept = self.lasting.issubset(leaves)
        return is_kept and self._position(leaves, shown) == self._position(echoed, shown)

    def _is_sentence(self, line: str) -> bool:
        return line in self.known or bool(SENTENCE.search(line))

    def _position(self, leaves: Iterable[Any], shown: set[str]) -> list[Any]:
        def is_message(leaf: object) -> bool:
            if not (isinstance(leaf, str) and self._is_sentence(leaf)):
                return False
            return leaf in shown or leaf in self.known or leaf.endswith((".", "!", "?"))

        return [leaf for leaf in leaves if not is_message(leaf)]


def _lines(text: str, is_message: Callable[[str], object]) -> list[str]:
    return [line for line in text.splitlines() if line.strip() and not is_message(line)]


def _leaves(item: Any, seen: dict[int, Any]) -> Iterator[Any]:
    """The values in an instance, and its strings line by line. Its luck is left out."""
    is_luck = isinstance(item, random.Random) or type(item).__module__.startswith("numpy.random")
    if isinstance(item, str):
        yield from filter(str.strip, item.splitlines())
    elif type(item) in likeness.VALUES:
        yield item
    elif isinstance(item, likeness.SHARED):
        yield repr(item)
    elif not is_luck and id(item) not in seen:
        # Equal tuples may or may not be one object, so each is walked wherever it stands.
        seen.update({} if isinstance(item, tuple) else {id(item): item})
        yield ()
        with suppress(*FAILURES):
            for part in likeness.parts(item):
                yield from _leaves(part, seen)
