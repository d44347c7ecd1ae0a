"""The peers' side of each comparison. It takes a function's name, and its arguments as JSON."""

import copy
import json
import pickle
import random
import sys
from pathlib import Path
from time import perf_counter, process_time

PLAYOUT_SECONDS = 0.3


def playouts(name):
    """Seconds a move, and moves a game. The timed games are all played in one call into C++."""
    import pyspiel

    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    lengths, started = [], perf_counter()
    while perf_counter() - started < PLAYOUT_SECONDS:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, len(lengths))
        lengths.append(state.move_number())
    # A search of one simulation only evaluates its root, by that many random playouts.
    evaluator = pyspiel.RandomRolloutEvaluator(len(lengths), 0)
    search, state = (
        pyspiel.MCTSBot(game, evaluator, 1, 1, 10, False, 0, False),
        game.new_initial_state(),
    )
    started = perf_counter()
    search.mcts_search(state)
    return (perf_counter() - started) / sum(lengths), sum(lengths) / len(lengths)


def start(game, seed=0):
    import textarena

    env = textarena.make(game)
    env.reset(num_players=1 if game in ("2048-v0", "Sudoku-v0") else 2, seed=seed)
    return env


def random_solo_game(game, seed):
    env, chance, actions = start(game, seed), random.Random(seed), []
    if game == "Sudoku-v0":
        cells = [(r, c) for r in range(9) for c in range(9) if not env.game_board[r][c]]
        return [f"[{r + 1} {c + 1} {env.full_grid[r][c]}]" for r, c in cells]
    while not env.state.done:
        env.step(action := chance.choice(["[up]", "[down]", "[left]", "[right]"]))
        actions += [action] * (env.state.error_count == 0)
        env.state.error_count = 0
    return actions


def steps(game, games, count):
    """Seconds for `get_observation` and `step`, replaying legal moves."""
    taken, played, seed = 0.0, 0, 0
    while played < count:
        actions = games[seed] if games else random_solo_game(game, seed)
        env = start(game, seed)
        started = perf_counter()
        for action in actions:
            env.get_observation()
            env.step(action)
        taken, played, seed = taken + perf_counter() - started, played + len(actions), seed + 1
        assert env.state.done and not env.state.game_info[0]["invalid_move"]
    return taken / played


def load(code):
    exec(code, harness := {})
    return harness


def replay(code, folder):
    """The processor time of the recorded calls, made back to back on one loaded harness."""
    harness, taken = load(code), 0.0
    for path in Path(folder).iterdir():
        calls, board = [], None
        with path.open("rb") as file:
            while file.peek(1):
                name, news, action = pickle.load(file)
                calls.append((harness[name], (board := news or board, *action)))
        started = process_time()
        for function, arguments in calls:
            function(*arguments)
        taken += process_time() - started
    return taken


def plain_loop(code):
    """Seconds a step, where the harness proposes, checks its proposal, and TextArena plays it."""
    harness, played, seed = load(code), 0, 0
    start("Othello-v0")
    started = perf_counter()
    while played < 2_000:
        env, done, seed = start("Othello-v0", seed), False, seed + 1
        while not done:
            board = env.get_observation()[1]
            assert harness["is_legal_action"](board, action := harness["propose_action"](board))
            done, played = env.step(action)[0], played + 1
    return (perf_counter() - started) / played


def probes(game, games):
    """Seconds for a refused `step` with no wrapper, and for `deepcopy` and an accepted `step`."""
    taken, counts = [0.0, 0.0], [0, 0]
    for turns in games:
        env = core = start(game)
        while hasattr(core, "env"):
            core = core.env
        for (refused, accepted), action in turns:
            spare = copy.deepcopy(core)
            spare.state.error_allowance = sys.maxsize
            started = perf_counter()
            for each in refused:
                try:  # noqa: SIM105, since `suppress` would add its own time
                    spare.step(each)
                except ValueError:
                    pass
            halfway = perf_counter()
            for each in accepted[:4]:
                copy.deepcopy(core).step(each)
            taken = [taken[0] + halfway - started, taken[1] + perf_counter() - halfway]
            counts = [counts[0] + len(refused), counts[1] + len(accepted[:4])]
            env.get_observation()
            env.step(action)
    return taken[0] / counts[0], taken[1] / counts[1]


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](**json.load(sys.stdin))))
