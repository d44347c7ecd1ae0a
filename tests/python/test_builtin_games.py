"""The built-in games, played move for move beside the TextArena games that they match."""

import copy
import json
import re
import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random
from string import ascii_lowercase

import harnesser
import pytest

textarena = pytest.importorskip("textarena")
twins = pytest.importorskip("twins")

#: Steps for each game as it comes, and for each other size.
STEPS, VARIANT_STEPS = 10_000, 1_500
GAMES = {
    "tictactoe": "TicTacToe-v0",
    "ultimate-tictactoe": "UltimateTicTacToe-v0",
    "connect-four": "ConnectFour-v0",
    "othello": "Othello-v0",
    "chess": "Chess-v0",
    "checkers": "Checkers-v0",
    "breakthrough": "Breakthrough-v0",
    "lines-of-action": "LinesOfAction-v0",
    "alquerque": "Alquerque-v0",
    "crusade": "Crusade-v0",
    "nim": "Nim-v0",
    "liars-dice": "LiarsDice-v0",
    "2048": "2048-v0",
    "sudoku": "Sudoku-v0",
    "minesweeper": "Minesweeper-v0",
    "fifteen-puzzle": "FifteenPuzzle-v0",
    "tower-of-hanoi": "TowerOfHanoi-v0",
    "frozen-lake": "FrozenLake-v0",
    "sokoban": "Sokoban-v0",
    "lights-out": "LightsOut-v0",
    "mastermind": "Mastermind-v0",
    "peg-jump": "PegJump-v0",
    "guess-the-number": "GuessTheNumber-v0",
    "blackjack": "Blackjack-v0",
}
VARIANTS = [
    ("connect-four", {"num_rows": 12, "num_cols": 15}),
    ("connect-four", {"num_rows": 8, "num_cols": 8}),
    ("othello", {"board_size": 4}),
    ("othello", {"board_size": 14}),
    ("checkers", {"max_turns": 300}),
    ("breakthrough", {"board_size": 5}),
    ("breakthrough", {"board_size": 10}),
    ("nim", {"piles": [5, 7, 9, 11, 2]}),
    ("liars-dice", {"num_dice": 12}),
    ("2048", {"target_tile": 32}),
    ("2048", {"board_size": 3}),
    ("sudoku", {"clues": 40}),
    ("minesweeper", {"rows": 5, "cols": 12, "num_mines": 3, "max_turns": 3}),
    ("tower-of-hanoi", {"num_disks": 2, "max_turns": 30}),
    ("frozen-lake", {"size": 7, "num_holes": 2, "randomize_start_goal": True}),
    ("sokoban", {"dim_room": (5, 8), "num_boxes": 1, "max_turns": 50}),
    ("lights-out", {"size": 2}),
    ("mastermind", {"code_length": 3, "num_numbers": 4, "duplicate_numbers": True}),
    ("peg-jump", {"initial_empty": 1}),
    ("guess-the-number", {"min_number": 5, "max_number": 50, "max_turns": 4}),
    ("blackjack", {"num_hands": 15}),
]
#: TextArena misses that a player has no move in these, and waits for a forfeit.
STALLING = {"ultimate-tictactoe", "checkers", "breakthrough", "lines-of-action"}
WAYS = ["up", "down", "left", "right", "w", "a", "s", "d", "north", "make a move"]


def journeys(size, gap, offsets):
    squares = product(range(size), range(1, size + 1), offsets)
    return [
        f"[{ascii_lowercase[file]}{rank}{gap}{ascii_lowercase[file + aside]}{rank + ahead}]"
        for file, rank, (aside, ahead) in squares
    ]


def numbered(*ranges):
    return [f"[{' '.join(map(str, values))}]" for values in product(*ranges)]


def candidates(name, options):
    """Every legal action, among plenty of illegal ones."""
    size, near = options.get("board_size", 8), list(product(range(-2, 3), repeat=2))
    lines = [(n * a, n * b) for n in range(1, 8) for a, b in product((-1, 0, 1), repeat=2)]
    match name:
        case "tictactoe":
            return numbered(range(11))
        case "connect-four":
            return [f"[col {col}]" for col in range(17)]
        case "othello":
            return [f"[{row}, {col}]" for row, col in product(range(size + 1), repeat=2)]
        case "chess":
            moves = journeys(8, "", {*lines, *near})
            return moves + [it[:-1] + "q]" for it in moves if it[2] + it[4] in ("78", "21", "34")]
        case "checkers":
            steps = product(range(8), range(8), near)
            return [f"[{r} {c} {r + down} {c + right}]" for r, c, (down, right) in steps]
        case "breakthrough":
            return journeys(size, "", product([-1, 0, 1], [-1, 1]))
        case "lines-of-action":
            return journeys(8, "", {*lines, (1, 2)})
        case "alquerque":
            return journeys(5, " ", near) + numbered(range(26), range(26))
        case "crusade":
            return journeys(8, " ", near) + [f"[{n} {n + d}]" for n in range(66) for d in (-17, 6)]
        case "liars-dice":
            return [f"[Bid: {n}, {face}]" for n, face in product(range(28), range(8))] + ["[Call]"]
        case "sudoku":
            return numbered(range(11), range(1, 10), range(11))
        case "tower-of-hanoi":
            return numbered("ABCD", "ABCD")
        case "mastermind":
            return numbered(*[range(8)] * options.get("code_length", 4)) + ["[1 2]", "[1 2 3 4 5]"]
        case "guess-the-number":
            return numbered(range(53))
        case "blackjack":
            return ["[Hit]", "[Stand]", "[Split]"]
        case "2048" | "fifteen-puzzle" | "frozen-lake" | "sokoban":
            return numbered(WAYS)
    return numbered(range(17), range(17)) if name == "peg-jump" else numbered(range(10), range(13))


def respell(action, other, rng):
    """The action as a careless player might write it. Some of these no game takes."""
    inner = action[1:-1]
    return rng.choice(
        [
            inner,
            f" {inner} ",
            action.upper(),
            f"[ {inner} ]",
            f"[{inner}",
            f"[{action}]",
            f"({inner})",
            action.replace(" ", ""),
            action.replace(" ", " \n "),
            action.replace(",", ""),
            action.replace(",", " ,"),
            action.replace(", ", ""),
            action.replace(" ", ","),
            action.replace("col ", ""),
            re.sub(r"(\d+)", r"0\1", action),
            re.sub(r"(\d+)", r"00\1", action),
            re.sub(r"(\d+)", r"-\1", action, count=1),
            f"[Hm] I choose {action}, I think.",
            f"{action} or {other}",
            f"Say\n{action}\nor {other}",
            f"My move: {action}",
            f"[{inner} now]",
            action.replace(" ", "  "),
            action.replace(":", ""),
            action.replace(inner, inner[:1]),
            action[:3] + " > " + action[3:],
        ]
    )


def is_odd(name, action):
    """TextArena's Chess raises on a move to the same square, and castles onto the rook."""
    return name == "chess" and re.search(r"(\w\d)\1|e([18])[ah]\2", action.lower())


def play_side_by_side(name, options, seed, pool, counts):
    rng, ours = Random(seed), harnesser.make(name, **options)
    ours.reset(seed=seed)
    twin, done = twins.twin(GAMES[name], options, ours), False

    def both_accept(action):
        nonlocal ours, done
        fork = copy.deepcopy(ours)
        done, info = fork.step(action)
        accepted = "invalid_move" not in info
        assert twin.accepts(action, fork) == accepted, action
        counts[accepted] += 1
        ours = twin.ours = fork if accepted else ours
        return accepted

    while not done:
        twin.assert_same_view()
        legal = ours.legal_actions()
        if seed % 4 == 3 and rng.random() < 0.2 and "[pass]" not in legal:
            assert [ours.step("?")[0], ours.step("?")[0]] == [False, True]
            twin.wrapped.step("?")
            twin.wrapped.step("?")
            break
        # Now and then, much of what the built-in game refuses.
        if rng.random() < 0.02:
            for action in rng.sample(pool, min(len(pool), 100)):
                if "invalid_move" in copy.deepcopy(ours).step(action)[1]:
                    both_accept(action)
        # TextArena's Hanoi plays every move that an action holds.
        other = "" if name == "tower-of-hanoi" else rng.choice(pool)
        tries = [rng.choice(pool), respell(rng.choice(pool), other, rng), rng.choice(pool)]
        tries += [respell(rng.choice(legal), other, rng), rng.choice(legal)]
        assert any(both_accept(it) for it in tries if it in legal or not is_odd(name, it))

    rewards, state = ours.close()[0], twin.env.state
    if not state.done:
        assert name in STALLING and not any(twin.accepts(action, ours) for action in pool)
        stuck = state.current_player_id
        assert rewards[stuck] == -rewards[1 - stuck] == (0 if name == "ultimate-tictactoe" else -1)
    elif rewards != {0: 1} or state.turn <= (state.max_turns or state.turn):
        assert rewards == pytest.approx(twin.env.close()[0])


@pytest.mark.parametrize(("name", "options"), [(name, {}) for name in GAMES] + VARIANTS, ids=str)
def test_legality_drawing_and_rewards_match(name, options):
    if name in ("chess", "checkers") and sys.version_info < (3, 12):
        pytest.skip("TextArena's game needs Python 3.12")
    pool = [action for action in candidates(name, options) if not is_odd(name, action)]
    counts, seed = Counter(), 0
    steps = VARIANT_STEPS if options else STEPS
    while counts.total() < steps:
        play_side_by_side(name, options, seed, pool, counts)
        seed += 1
    assert min(counts[True], counts[False]) > steps / 10


def test_the_library_is_the_one_compared():
    listing = subprocess.check_output([sys.executable, "-m", "harnesser", "games", "--json"])
    assert {game["name"] for game in json.loads(listing)} >= set(GAMES)
