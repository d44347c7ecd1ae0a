"""What TextArena games need beyond the four methods. Importing this does not import TextArena."""

import re
import sys
from collections.abc import Callable
from typing import Any


class Judged(BaseException):
    """Leaves a probed `step` as soon as its answer is known, past the game's `except Exception`."""


class Referee:
    """Hears of refusals, which TextArena's `step` does not report."""

    reason: str | None = None
    probing = False
    #: Whether the copy is thrown away once it accepts an action, as it is not in a playout.
    judging = False

    def refuse(self, reason: str) -> None:
        self.reason = reason
        if self.probing:
            raise Judged


referee = Referee()


def is_env(game: object) -> bool:
    return "textarena" in sys.modules and isinstance(game, sys.modules["textarena"].Env)


def rendered(message: Any) -> Any:
    """The text of a message, which newer games pass as an object."""
    return message.render() if callable(getattr(message, "render", None)) else message


def family(game: object) -> str | None:
    """The folder of the TextArena game that `game` is, or inherits from."""
    for ancestor in type(game).__mro__:
        if ancestor.__module__.startswith("textarena.envs."):
            return ancestor.__module__.split(".")[2]
    return None


def listen(notice: str | None) -> None:
    """Hooks the state classes, so that every game and every copy reports to the referee."""
    if "textarena" not in sys.modules:
        return
    base = sys.modules["textarena"].State
    classes = [base]
    for state in classes:
        classes += state.__subclasses__()
        if "set_invalid_move" in vars(state):
            state.set_invalid_move = _reporting(state.set_invalid_move)
    base.add_observation = _announcing(base.add_observation, re.compile(notice) if notice else None)


def _reporting(original: Callable[..., Any]) -> Callable[..., Any]:
    def set_invalid_move(self: Any, *args: Any, **kwargs: Any) -> Any:
        # Some games pass the reward first, and the reason second.
        reason = kwargs.get("reason")
        if not isinstance(reason, str):
            given = map(rendered, (reason, *args))
            reason = next((it for it in given if isinstance(it, str)), "")
        referee.reason = reason
        if referee.probing:
            raise Judged
        return original(self, *args, **kwargs)

    return set_invalid_move


def _announcing(original: Callable[..., Any], notice: re.Pattern[str] | None) -> Callable[..., Any]:
    def add_observation(self: Any, message: Any, *args: Any, **kwargs: Any) -> None:
        if notice and kwargs.get("from_id", -1) == -1 and notice.search(text := rendered(message)):
            referee.refuse(text)
        # Nobody reads a probe's messages, and without them a refusal leaves no trace.
        if not referee.probing:
            original(self, message, *args, **kwargs)

    return add_observation


def skip_in_probes(game: type, method: str) -> None:
    """Makes a method that only reports return zero while nobody reads reports."""
    original = getattr(game, method)

    def report(*args: Any, **kwargs: Any) -> Any:
        return 0.0 if referee.probing else original(*args, **kwargs)

    setattr(game, method, report)


def end_probes_at(game: type, method: str) -> None:
    """Spares a probe all that follows a method which only accepted actions reach."""
    original = getattr(game, method)

    def play(*args: Any, **kwargs: Any) -> Any:
        if referee.judging:
            raise Judged
        return original(*args, **kwargs)

    setattr(game, method, play)


def keep_outside(game: type, attribute: str) -> None:
    """Keeps a step's own notes off the instance, so that a refusal leaves it as it was."""
    notes: dict[str, Any] = {}
    setattr(game, attribute, property(lambda _: notes[""], lambda _, it: notes.update({"": it})))


def render_history_once() -> None:
    """Gives the history wrapper only the new messages, or a game costs its length squared."""
    wrapper = sys.modules["textarena"].wrappers.LLMObservationWrapper
    render = getattr(wrapper, "_convert_obs_to_str", None)
    if render is None:
        return

    def render_news(self: Any, player_id: int) -> str:
        history, roles = self.full_observations, list(self.env.state.role_mapping.items())
        rendered = vars(self).setdefault("rendered", {})
        count, text, old_roles = rendered.get(player_id, (0, "", roles))
        if old_roles != roles:
            count, text = 0, ""
        messages = history.get(player_id, [])
        self.full_observations = {player_id: messages[count:]}
        text += render(self, player_id)
        self.full_observations, rendered[player_id] = history, (len(messages), text, roles)
        return str(text)

    wrapper._convert_obs_to_str = render_news


def peel(game: Any) -> tuple[list[Any], Any]:
    """Splits a game into TextArena's own wrappers, outermost first, and what they wrap.

    These wrappers cannot be pickled, and hold nothing that decides what is legal.
    """
    wrappers = []
    if is_env(game):
        textarena = sys.modules["textarena"]
        passive = (textarena.Wrapper.step, textarena.ActionWrapper.step)
        while type(game).__module__.startswith("textarena.") and type(game).step in passive:
            wrappers.append(game)
            game = game.env
    return wrappers, game


def rewrap(wrappers: list[Any], core: Any) -> Any:
    """`core` inside copies of `wrappers`."""
    for wrapper in reversed(wrappers):
        outer = object.__new__(type(wrapper))
        vars(outer).update(_own_containers(vars(wrapper)), env=core)
        core = outer
    return core


def _own_containers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _own_containers(item) for key, item in value.items()}
    return list(value) if isinstance(value, list) else value


def formatters(wrappers: list[Any]) -> list[Callable[[str], str]]:
    """What the wrappers do to an action on its way in."""
    return [wrapper.action for wrapper in wrappers if hasattr(type(wrapper), "action")]


def as_text(game: Any) -> Any:
    """A bare environment inside the wrapper that renders its messages as a growing history."""
    return sys.modules["textarena"].wrappers.LLMObservationWrapper(game)


def drop_log(core: Any) -> None:
    """Empties the transcript that TextArena's own games keep and never read: copies get cheaper."""
    if type(core).__module__.startswith("textarena.envs."):
        getattr(getattr(core, "state", None), "logs", []).clear()
