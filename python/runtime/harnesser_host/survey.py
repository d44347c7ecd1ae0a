"""The look that a game gets before any work is spent on it."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from . import arena, listing, meter
from .crashes import Crash, Manners
from .episode import Episode
from .faults import GameFault, Uncopyable, UsageFault
from .game import Setup
from .guesses import BLANKS, NONSENSE, altered, guesses
from .signals import REFERENCE, Reference, treatment

PLAYER_COUNTS = (2, 1, *range(3, 17))
SURVEY_PROBES = 64
#: Under a budget of calls, each batch of probes takes at most this share of what is left.
SURVEY_SHARE = 1 / 40
FEWEST_PROBES = 4
SURVEY_TURNS = 8
SURVEY_SEEDS = 4

NO_MASK = (
    "the environment has no mask, and refuses nothing by itself. With `--refused no-change`, a "
    "step that changes nothing counts as refused"
)
OVERRULED = "--refused is not used, since the game has a list. With --black-box it is"
MOVES_ON = (
    "the game accepts anything: nonsense moves it on just as a real action does. If it "
    "substitutes a move of its own for an illegal one, no refusal shows, and it cannot be learned "
    "without a list"
)


@dataclass
class Habits:
    """What one survey settles for all hosts."""

    #: What tells a refusal, as the engine's `RefusalSignal`.
    signal: str = "flag"
    note: str | None = None
    manners: Manners = field(default_factory=Manners)
    reference: Reference | None = None
    shares_state: bool = False
    is_forward_only: bool = False
    #: For a game with a list: whether `step` refuses what is not on it, and takes respellings.
    checks_moves: bool = True
    is_tolerant: bool = False

    @classmethod
    def of(cls, fields: dict[str, Any]) -> "Habits":
        reference = fields["reference"] and Reference(**fields["reference"])
        return cls(**{**fields, "manners": Manners(**fields["manners"]), "reference": reference})

    def apply_to(self, setup: Setup) -> None:
        setup.manners, setup.reference = self.manners, self.reference
        setup.is_forward_only = self.is_forward_only
        setup.shares_state = self.shares_state and not self.is_forward_only
        setup.checks_moves, setup.is_tolerant = self.checks_moves, self.is_tolerant


def player_count(setup: Setup) -> int:
    game = setup.construct()
    declared = getattr(game, "num_players", None)
    if isinstance(declared, int) and declared > 0:
        return declared
    if not arena.is_env(game):
        raise UsageFault("it has no `num_players`: add that attribute, or pass --players")
    # TextArena's games state how many may play only by asserting it.
    faults = []
    for setup.players in PLAYER_COUNTS:
        try:
            setup.begin(0)
            return setup.players
        except GameFault as fault:
            faults.append(fault)
    raise next((fault for fault in faults if "AssertionError" not in str(fault)), faults[0])


def habits(setup: Setup, raises: str | None) -> dict[str, Any]:
    """`raises` matches the exceptions by which one of TextArena's games refuses."""
    found = Habits(manners=Manners(listed=raises))
    found.apply_to(setup)
    if setup.shipped or setup.is_adapter:
        found.note = NO_MASK if setup.refuses_nothing and not setup.refused else None
    else:
        _Survey(setup, found).run()
    found.signal = "list" if setup.teaches else "refused" if setup.refused else found.signal
    found.note = OVERRULED if setup.teaches and setup.refused else setup.list_flaw or found.note
    return asdict(found)


class _Survey:
    def __init__(self, setup: Setup, found: Habits) -> None:
        self.setup, self.found = setup, found
        self.most = int(min(max(meter.calls_left() * SURVEY_SHARE, FEWEST_PROBES), SURVEY_PROBES))

    def run(self) -> None:
        found = self.found
        try:
            found.shares_state = self._copies_leak()
            found.apply_to(self.setup)
            if self.setup.teaches:
                self._compare_with_list()
            elif self._find_manners():
                found.apply_to(self.setup)
                self._send_nonsense()
        except Uncopyable:
            found.is_forward_only, found.checks_moves, found.is_tolerant = True, False, False
            found.apply_to(self.setup)
            if not self.setup.teaches:
                self._send_nonsense()

    def _find_manners(self) -> bool:
        """Whether the game lets nonsense pass. Until this is done, each exception is a `Crash`."""
        episode, most = Episode(self.setup, 0), self.most
        heard: list[str | None] = []

        def crashes(actions: Sequence[str]) -> list[Crash]:
            reasons = episode.probe(list(actions))
            heard.extend(reasons)
            return [why for why in reasons if isinstance(why, Crash)]

        def flags() -> bool:
            return any(why is not None and not isinstance(why, Crash) for why in heard)

        text = episode.position.view.text
        crashes(guesses(text)[:most])
        for_nonsense = {it.raised["kind"] for it in crashes(NONSENSE)}
        is_quiet = all(why is None for why in heard[-len(NONSENSE) :])
        for_nonsense |= {it.site for it in crashes(BLANKS)}
        garbled = crashes(altered(text, ["qzx", "99999"])[:most])

        # A game that raises for nonsense may keep its flag for moves that only play makes illegal.
        # It may also raise on every guess at a later turn, which is no fault.
        try:
            while not (flags() or episode.is_over) and len(episode.position.history) < SURVEY_TURNS:
                here = episode.position
                actions = guesses(here.view.text)[:most]
                actions += [*altered(text, list(string.digits))[:most], *here.history]
                crashes(actions)
                reasons = heard[-len(actions) :]
                if None not in reasons:
                    break
                episode.step(actions[reasons.index(None)])
        except GameFault as fault:
            if isinstance(fault, Uncopyable):
                raise

        # An IndexError for a cell off the board is a check that the game forgot.
        for_nonsense |= {
            it.site for it in garbled if not it.is_accident or it.is_written and not flags()
        }
        crashed = [it for it in heard if isinstance(it, Crash)]
        raises = any(it.is_written and not it.is_accident for it in crashed)
        # Where a refusal is a penalty or a sentence, an exception is a bug.
        is_bug = flags() or is_quiet and not raises
        self.found.manners = Manners(
            is_bug, raises, sorted(for_nonsense), self.found.manners.listed
        )
        self.found.signal = "flag" if flags() or not crashed else "exception"
        self.found.shares_state = episode.copies.shares_state
        return is_quiet

    def _compare_with_list(self) -> None:
        """Finds whether `step` agrees with the list, and so may judge what that leaves open."""
        episode, found, earlier = Episode(self.setup, 0), self.found, list[str]()
        raised: set[str] = set()

        def accepted(actions: list[str]) -> list[str]:
            reasons = episode.ask_step(actions)
            raised.update(it.raised["kind"] for it in reasons if isinstance(it, Crash))
            return [action for action, why in zip(actions, reasons, strict=True) if why is None]

        found.checks_moves = not accepted(["qzx"])
        for turn in range(min(SURVEY_TURNS, self.most)):
            view = episode.position.view
            if episode.is_over or not view.moves or not found.checks_moves:
                break
            moves, respellings = list(view.moves), listing.Respellings(view.moves)
            others = [*earlier[-4:], *guesses(view.text)[: 0 if turn else self.most // 4]]
            if extra := accepted([it for it in others if it not in respellings]):
                found.checks_moves = False
                found.note = f"`step` accepts `{extra[0]}` where `legal_actions()` leaves it out. "
                found.note += "The list is taken to be right, unless you pass --black-box"
            elif turn == 0:
                variants = [it for it in listing.respelt(moves[0]) if it not in view.moves]
                found.is_tolerant = bool(accepted(variants))
            earlier += [moves[0], moves[-1]]
            episode.step(moves[-1])
        found.is_tolerant &= found.checks_moves
        found.manners.for_nonsense = sorted(raised)
        found.shares_state = episode.copies.shares_state

    def _send_nonsense(self) -> None:
        """Makes the game's answer to nonsense the reference refusal, if it is one. Nothing is
        copied, so this serves a game that can only be played forward too."""
        found, turns = self.found, min(SURVEY_TURNS, self.most // 2)
        seeds = range(min(SURVEY_SEEDS, self.most // 4))
        trials = [_Trial(self.setup, seed, [REFERENCE] * turns) for seed in seeds]
        if refusals := [it.refusal for it in trials if it.refusal is not None]:
            if kinds := [it.raised["kind"] for it in refusals if isinstance(it, Crash)]:
                found.signal, found.manners = "exception", Manners(flags=False, for_nonsense=kinds)
            return
        ends = all(it.ending and it.turns == 1 for it in trials)
        changed = set().union(*(it.changed for it in trials))
        if any(it.passes_turn for it in trials):
            is_refusal = False
        elif ends:
            # A game of one question ends on any answer, and a wrong one is not illegal.
            is_refusal = trials[0].penalty < 0 or any(not it.ending for it in self._guesses())
        else:
            # A count of turns may move, so long as a real action moves something else.
            is_refusal = not changed or any(it.changed - changed for it in self._guesses())
        if not is_refusal:
            found.signal, found.note = "none", MOVES_ON
            return
        sentences = sorted({line for it in trials for line in it.said})
        found.signal, found.reference = "nonsense", Reference(sentences, trials[0].penalty, ends)
        found.apply_to(self.setup)

    def _guesses(self) -> "Iterator[_Trial]":
        """The first step of an episode, for each of the likeliest actions."""
        text = self.setup.begin(0).observe().text
        actions = [*guesses(text)[: self.most // 2], *altered(text, list(string.digits))]
        return (_Trial(self.setup, 0, [action]) for action in actions[: self.most])

    def _copies_leak(self) -> bool:
        """Whether a move on a copy reaches the original, as it would through a file or a server."""
        episode = Episode(self.setup, 0)
        view = episode.position.view
        actions = list(view.moves)[-1:] if view.moves else guesses(view.text)[: self.most // 2]
        looks = [episode.copies.look(), episode.copies.look()]
        # One at a time, since the moves of a batch could use up a position that they share.
        again = next(([it] for it in actions if episode.ask_step([it]) == [None]), None)
        if again is None:
            return episode.copies.shares_state
        try:
            if any(episode.ask_step(again) != [None] for _ in range(self.most // 4)):
                return True
        except GameFault:
            # What worked a moment ago now raises.
            return True
        return episode.copies.shares_state or looks[0] == looks[1] != episode.copies.look()


class _Trial:
    """What some actions do when they are played in turn from the start of an episode."""

    def __init__(self, setup: Setup, seed: int, actions: list[str]) -> None:
        episode = Episode(setup, seed)
        topics = set(map(_topic, episode.position.view.text.splitlines()))
        #: The topics of the opening's lines that came to read otherwise, and all other new lines.
        self.changed: set[str] = set()
        self.said: set[str] = set()
        self.refusal: str | None = None
        self.turns, self.penalty, self.ending, self.passes_turn = 0, 0.0, False, False
        for action in actions:
            before, outcome = episode.position.view, episode.step(action)
            self.refusal, self.turns = outcome.refusal, self.turns + 1
            if self.refusal is not None:
                return
            (self.ending, value), text = treatment(episode.ended or episode.game, before, outcome)
            for line in set(text.splitlines()).difference(before.text.splitlines()):
                if line.strip() and _topic(line) in topics and "qzx" not in line:
                    self.changed.add(_topic(line))
                else:
                    self.said.add(line)
            if self.ending:
                self.penalty = value or 0.0
                return
            self.passes_turn |= value != before.player


def _topic(line: str) -> str:
    """A line's words, without its numbers or a board's marks."""
    return " ".join(re.findall(r"\b[^\W\d_][a-z]{2,}\b", line))
