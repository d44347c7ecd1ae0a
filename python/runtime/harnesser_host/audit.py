"""Checks that a copy which has refused one action still judges the next as a fresh copy would."""

import pickle
from enum import Enum, auto
from typing import Any

from . import snapshot
from .crashes import Crash
from .forks import OnCopy
from .game import Prober

#: An episode's first refusals are all audited, unless the game is one of TextArena's own. After
#: that, one in so many is, and each new sort.
FULL_AUDITS = 32
STRIDE = 128


class Trace(Enum):
    """What refusals leave behind."""

    NOTHING = auto()
    #: Such as "Invalid move" added to the history.
    TEXT = auto()
    #: At most text, in the part of the game that can be examined.
    UNSEEN = auto()
    CHANGE = auto()


class Auditor:
    def __init__(self, is_well_known: bool) -> None:
        self.full_audits = 0 if is_well_known else FULL_AUDITS
        self.refusals = 0
        self.sorts: set[int] = set()

    def passes(
        self, actions: list[str], reasons: list[str | None], probe: Prober, on_copy: OnCopy
    ) -> bool:
        sample = self._sample(actions, reasons)
        trace = on_copy(lambda core: _trace(core, sample, probe)) if sample else Trace.NOTHING
        if trace in (Trace.NOTHING, Trace.CHANGE):
            return trace is Trace.NOTHING
        if trace is Trace.UNSEEN:
            looks = {_look_after(run, probe, on_copy) for run in ([], sample[:1], sample)}
            if len(looks) > 1:
                return False

        # The trace looks harmless. Still, compare answers with and without it.
        def accepts_last(run: list[str]) -> bool:
            return bool(on_copy(lambda core: probe(core, run))[len(run) - 1 :] == [None])

        accepted = [action for action, why in zip(actions, reasons, strict=True) if why is None]
        runs = [[*before, action] for action in accepted[:2] for before in ([], sample[:1], sample)]
        return all(map(accepts_last, runs)) and not any(accepts_last([each]) for each in sample)

    def _sample(self, actions: list[str], reasons: list[str | None]) -> list[str]:
        # A copy that has crashed is not used again.
        refused = [
            action
            for action, why in zip(actions, reasons, strict=True)
            if why is not None and type(why) is not Crash
        ]
        # A reason's length is a cheap stand-in for the branch of the game that gave it.
        sorts = {}
        if not self.sorts.issuperset(map(len, filter(None, reasons))):
            sorts = {len(why): it for it, why in zip(actions, reasons, strict=True) if why}
        sample = refused[: max(self.full_audits - self.refusals, 0)]
        sample += refused[-self.refusals % STRIDE :: STRIDE]
        sample += [action for sort, action in sorts.items() if sort not in self.sorts]
        self.refusals += len(refused)
        self.sorts.update(sorts)
        return list(dict.fromkeys(sample))


def _trace(core: Any, refused: list[str], probe: Prober) -> Trace:
    try:
        before, whole = snapshot.sketch(core)
        # The first is looked at alone, since two refusals can undo each other by passing the turn.
        for run in filter(None, (refused[:1], refused[1:])):
            again = probe(core, run)
            if len(again) < len(run) or None in again:
                return Trace.CHANGE
            after, _ = snapshot.sketch(core)
            if after != before and not snapshot.only_text_grew(*map(pickle.loads, (before, after))):
                return Trace.CHANGE
    except Exception:
        # What cannot be examined cannot be shown to be unchanged.
        return Trace.CHANGE
    if not whole:
        return Trace.UNSEEN
    return Trace.NOTHING if after == before else Trace.TEXT


def _look_after(run: list[str], probe: Prober, on_copy: OnCopy) -> object:
    def look(core: Any) -> object:
        probe(core, run)
        try:
            return repr(core.get_observation())
        except Exception:
            return object()

    return on_copy(look)
