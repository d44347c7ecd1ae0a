"""OpenSpiel."""

import copy
import random
from typing import Any

from .base import Adapter, Unsupported, unknown

#: How many of the latest moves are told. A state's own text may omit the phase or the dice. It may
#: also omit what the last move took, so the position before that is shown too.
RECALLED = 3


class OpenSpiel(Adapter):
    """`env` is the `pyspiel.Game`, and `state` its present state."""

    PACKAGE, CLASSES, INSTALL = "pyspiel", ("Game",), "pip install 'harnesser[openspiel]'"
    has_list = True

    @classmethod
    def build(cls, name: str, options: dict[str, Any]) -> Any:
        pyspiel = cls.package()
        if (short_name := name.partition("(")[0].strip()) not in pyspiel.registered_names():
            unknown(short_name, pyspiel.registered_names())
        try:
            parameters = {**pyspiel.game_parameters_from_string(name), **options}
            return pyspiel.load_game(parameters.pop("name"), parameters)
        except pyspiel.SpielError as error:
            raise Unsupported(" ".join(str(error).split())) from None

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        kind = env.get_type()
        if kind.dynamics.name == "MEAN_FIELD":
            raise Unsupported("it is a mean-field game, in which no player takes turns")
        self.num_players = env.num_players()
        self._is_public = kind.information.name == "PERFECT_INFORMATION"
        self._has_observation = kind.provides_observation_string
        self._has_information_state = kind.provides_information_state_string
        self._title, self._example = kind.long_name, ""
        self.reset(seed=0)
        self._example = next(iter(self._actions), "")
        self.reset(seed=0)

    def _begin(self, seed: int | None) -> None:
        self.state, self._luck = self.env.new_initial_state(), random.Random(seed)
        self._moves: list[str] = []
        #: The choices so far at a node where all move at once. No player sees them.
        self._joint: list[int] = []
        self._views: list[str] = []
        self._look()

    def _play(self, action: Any) -> dict[str, Any]:
        if self.state.is_simultaneous_node():
            self._joint.append(action)
        else:
            self._note(self._player, action)
            self.state.apply_action(action)
        self._look()
        return {}

    def _note(self, player: int, action: int) -> None:
        who = f"Player {player}" if player >= 0 else "Chance"
        self._moves = [*self._moves[1 - RECALLED :], f"{who}: {self._name(player, action)}"]

    def _name(self, player: int, action: int) -> str:
        return " ".join(self.state.action_to_string(player, action).split())

    def _look(self) -> None:
        player = self._next_player()
        self._rewards, self._is_over = self.state.returns(), player is None
        self._player = self._player if player is None else player
        self._actions = {}
        for action in [] if self._is_over else self.state.legal_actions(self._player):
            name = self._name(self._player, action)
            self._actions[f"{name} #{action}" if name in self._actions else name] = action
        self._text = "\n".join(self._lines(self._player))

    def _next_player(self) -> int | None:
        """Plays on until a player has a choice, or the game is over."""
        state = self.state
        while not state.is_terminal():
            if state.is_chance_node():
                [outcome] = self._luck.choices(*zip(*state.chance_outcomes(), strict=True))
                self._note(state.current_player(), outcome)
                state.apply_action(outcome)
            elif not state.is_simultaneous_node():
                return int(state.current_player())
            elif len(self._joint) == self.num_players:
                for player, action in enumerate(self._joint):
                    if action >= 0:
                        self._note(player, action)
                state.apply_actions(self._joint)
                self._joint = []
            elif state.legal_actions(len(self._joint)):
                return len(self._joint)
            else:
                self._joint.append(self.package().INVALID_ACTION)
        return None

    def _lines(self, player: int) -> list[str]:
        lines = [
            f"This is {self._title}. You are Player {player}.",
            f'Reply with one move. An example of the notation is "{self._example}".',
        ]
        views = [self.state.observation_string(player)] if self._has_observation else []
        if self._is_public:
            lines += [f"Earlier, {move}" for move in self._moves]
            before, self._views = self._views, views or [str(self.state)]
            views = ["Before the last move:", *before, "Now:"] * bool(before) + self._views
            return lines + [view.rstrip() for view in views]
        if self._has_information_state:
            views.append(self.state.information_state_string(player))
        return lines + [view.rstrip() for view in dict.fromkeys(views)]

    def reseed(self, seed: int) -> None:
        self._luck.seed(seed)

    def shared_parts(self) -> list[object]:
        # A move replaces these, and never changes them in place.
        return [self.env, self._moves, self._views, self._actions, self._rewards]

    def __deepcopy__(self, memo: dict[int, Any]) -> "OpenSpiel":
        twin = copy.copy(self)
        twin.state, twin._luck = self.state.clone(), copy.copy(self._luck)
        twin._joint = list(self._joint)
        return twin
