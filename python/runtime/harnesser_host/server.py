"""Answers the engine's requests: one line of JSON each way. An empty line is a sign of life."""

import gc
import json
import os
import re
import signal
import sys
import traceback
from base64 import b64decode
from types import FrameType
from typing import Any, BinaryIO

from . import (
    arena,
    heartbeat,
    listing,
    loading,
    meter,
    outside,
    rng_state,
    signals,
    snapshot,
    survey,
    trail,
)
from .adapters import Adapter
from .crashes import Crash
from .data import Watcher
from .episode import Episode
from .faults import GameFault, place, raised
from .game import Outcome, Setup, View
from .playout import Trial


class Host:
    """Each public method is a request."""

    def __init__(self) -> None:
        self.episodes: dict[int, Episode] = {}
        #: The text that the engine already has, by episode and player.
        self.sent: dict[int, dict[int, str]] = {}

    def share_trail(self, path: str) -> None:
        trail.share(path)

    def share_meter(self, path: str) -> None:
        meter.share(path)

    def ids(self) -> list[str]:
        return loading.textarena_ids()

    def load(self, origin: dict[str, Any], options: list[tuple[str, str]]) -> str | None:
        """Returns the game's TextArena family, if it has one."""
        rng_state.seed(0)
        self.origin = origin
        self.watcher = Watcher(os.path.dirname(origin.get("path", "")))
        # TextArena's own files go with its version, and a watch would slow its copies.
        if origin["kind"] != "textarena":
            self.watcher.start()
        self.setup = Setup(loading.load(origin, options), shipped=origin["kind"] == "textarena")
        self.core = arena.peel(self.setup.construct())[1]
        self.setup.is_adapter = isinstance(self.core, Adapter)
        self.setup.refuses_nothing = self.setup.is_adapter and self.core.refuses_nothing
        # TextArena imports numpy for itself, and keeping that stream apart costs time.
        sources = [*loading.source_of(self.core, origin), b64decode(origin.get("payload", ""))]
        wanted = "textarena" not in sys.modules or any(b"numpy" in code for code in sources)
        rng_state.tame(uses_numpy=wanted and "numpy" in sys.modules)
        return arena.family(self.core)

    def configure(
        self,
        players: int | None,
        excused: str | None,
        notice: str | None,
        idle: str | None,
        played: str | None,
        scratch: str | None,
        deals_slowly: bool,
    ) -> int:
        """Returns the number of players."""
        arena.listen(notice)
        if self.setup.shipped:
            arena.render_history_once()
            for method in idle.split("|") if idle else []:
                arena.skip_in_probes(type(self.core), method)
            if played:
                arena.end_probes_at(type(self.core), played)
            if scratch:
                arena.keep_outside(type(self.core), scratch)
        else:
            snapshot.landmarks.update({id(it): it for it in outside.landmarks(self.core)})
        self.setup.deals_slowly = deals_slowly
        self.setup.excused = re.compile(excused) if excused else None
        self.setup.players = players or survey.player_count(self.setup)
        gc.freeze()  # Probing allocates fast; spare each collection the imported libraries.
        return self.setup.players

    def data_files(self, known: list[str]) -> tuple[dict[str, str], list[str]]:
        return self.watcher.digests(known)

    def inspect(self) -> tuple[str, bool]:
        """Checks the game's shape as far as takes no `step`.

        Returns a digest of its source, and whether it lists its moves.
        """
        core = Episode(self.setup, 0).game.core
        has_method = not self.setup.shipped and hasattr(core, "legal_actions")
        self.setup.list_flaw = listing.flaw_in(core) if has_method else None
        digest = loading.digest(loading.source_of(self.core, self.origin))
        return digest, has_method and not self.setup.list_flaw

    def judge_by(self, lists: bool, teaches: bool, refused: str | dict[str, Any] | None) -> None:
        self.setup.lists, self.setup.teaches = lists, teaches
        test = loading.unpickled(refused, "`refused`") if isinstance(refused, dict) else refused
        self.setup.refused = None if test is None else signals.rule_of(test)

    def survey(self, raises: str | None) -> dict[str, Any]:
        return survey.habits(self.setup, raises)

    def start(self, episode: int, seed: int, habits: dict[str, Any]) -> dict[str, Any]:
        survey.Habits.of(habits).apply_to(self.setup)
        self.episodes[episode] = Episode(self.setup, seed)
        self.sent[episode] = {}
        return self._news(episode, self.episodes[episode].position.view, real=True)

    def step(self, episode: int, action: str) -> dict[str, Any]:
        return self._report(episode, self.episodes[episode].step(action), real=True)

    def preview(self, episode: int, action: str) -> dict[str, Any]:
        return self._report(episode, self.episodes[episode].preview(action), real=False)

    def label(self, episode: int, actions: list[str]) -> dict[str, Any]:
        """The answer is the indices of the accepted actions."""
        reasons = self.episodes[episode].probe(actions)
        accepted = [index for index, reason in enumerate(reasons) if reason is None]
        return self._with_crashes(episode, reasons, accepted)

    def refusals(self, episode: int, actions: list[str]) -> dict[str, Any]:
        reasons = self.episodes[episode].probe(actions)
        return self._with_crashes(episode, reasons, reasons)

    def playout(self, episode: int, trial: dict[str, Any]) -> dict[str, Any]:
        return self.episodes[episode].playout(Trial(**trial))

    def rewards(self, episode: int) -> list[float] | None:
        ended = self.episodes[episode].ended
        if not ended:
            return None
        trail.at(*self.episodes[episode].route)
        return ended.rewards()

    def _report(self, episode: int, outcome: Outcome, real: bool) -> dict[str, Any]:
        news = outcome.view and self._news(episode, outcome.view, real)
        answer = {"refusal": outcome.refusal, "news": news}
        return self._with_crashes(episode, [outcome.refusal], answer)

    def _with_crashes(self, episode: int, reasons: list[str | None], answer: Any) -> dict[str, Any]:
        if "" not in reasons:
            return {"answer": answer}
        here = self.episodes[episode].position
        crashes = [
            {"index": index, "seed": here.seed, "history": here.history, **why.report()}
            for index, why in enumerate(reasons)
            if isinstance(why, Crash)
        ]
        return {"answer": answer, "crashes": crashes}

    def _news(self, episode: int, view: View, real: bool) -> dict[str, Any]:
        known = self.sent[episode].get(view.player, "")
        appended = view.text.startswith(known)
        if real:
            self.sent[episode][view.player] = view.text
        text = view.text[len(known) :] if appended else view.text
        moves = list(view.moves or ()) if real else []
        return {"player": view.player, "appended": appended, "text": text, "moves": moves}


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode

    def send(reply: dict[str, Any]) -> None:
        replies.write(encode(reply).encode(errors="replace") + b"\n")
        replies.flush()

    def report_hang(_signal: int, frame: FrameType | None) -> None:
        send({"stuck": place(traceback.extract_stack(frame))})
        os._exit(1)

    signal.signal(signal.SIGUSR1, report_hang)
    heartbeat.replies = replies
    host = Host()
    for line in requests:
        finished, limits, name, arguments = json.loads(line)
        meter.allow(*limits)
        for episode in finished:
            del host.episodes[episode], host.sent[episode]
        try:
            send({"ok": getattr(host, name)(**arguments)})
        except meter.Spent:
            send({"spent": None})
        except GameFault as fault:
            send(fault.reply())
        except BaseException as error:
            send(raised("it", error).reply())
