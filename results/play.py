"""Plays a model bare, checked and constrained on TextArena games, beside random play.

usage: play.py MODEL MATCHES.csv COUNT [AGENT...]

It adds what the file lacks of COUNT matches for each agent, and prints them as a table.
"""

import csv
import dataclasses
import functools
import statistics
import sys
from pathlib import Path

import harnesser
import textarena
from scipy import stats

RUNS = Path(__file__).parents[1] / "runs"
#: Each with its number of players.
GAMES = {"TicTacToe-v0": 2, "Nim-v0": 2, "KuhnPoker-v0": 2, "GuessTheNumber-v0": 1}
AGENTS = ["bare", "verifier", "verifier with reasons", "constrained", "random"]
FIELDS = ["game", "agent", "match", "reward", "refused"]
FIELDS += [field.name for field in dataclasses.fields(harnesser.AgentStats)]

Row = dict[str, str]


@functools.cache
def harness_of(game: str, has_reasons: bool = True) -> harnesser.Harness:
    source = harnesser.synthesize(game, out=RUNS / f"{game}-verifier").harness.source
    return harnesser.Harness(source if has_reasons else f"{source}\ndel why_illegal\n", True)


def play(llm: harnesser.Model, game: str, kind: str, match: int) -> dict[str, object]:
    """One match. Any opponent plays at random, and the seats alternate."""
    harness = harness_of(game)
    agent = {
        "bare": harnesser.ModelAgent(llm),
        "verifier": harnesser.VerifierAgent(llm, harness_of(game, False), seed=match),
        "verifier with reasons": harnesser.VerifierAgent(llm, harness, seed=match),
        "constrained": harnesser.FilterAgent(llm, harness, seed=match),
        "random": harnesser.PolicyAgent(harness, seed=match),
    }[kind]
    opponent, seat = harnesser.PolicyAgent(harness, seed=1000 + match), match % GAMES[game]
    env = textarena.make(game)
    env.reset(num_players=GAMES[game], seed=match)

    # TextArena's `step` does not say whether it refused the action.
    refused, refuse = [], env.state.set_invalid_move

    def note_refusal(*args: object, **kwargs: object) -> object:
        refused.append(env.state.current_player_id)
        return refuse(*args, **kwargs)

    env.state.set_invalid_move = note_refusal
    done = False
    while not done:
        player, observation = env.get_observation()
        done, _ = env.step((agent if player == seat else opponent)(observation))
    outcome = {"reward": env.close()[0][seat], "refused": refused.count(seat)}
    return {"game": game, "agent": kind, "match": match} | outcome | dataclasses.asdict(agent.stats)


def summary(rows: list[Row]) -> list[str]:
    total = {field: sum(int(row[field]) for row in rows) for field in FIELDS[4:]}
    rewards, moves = [float(row["reward"]) for row in rows], total["moves"]
    margin = stats.t.ppf(0.975, len(rewards) - 1) * statistics.stdev(rewards) / len(rewards) ** 0.5
    asked = moves - total["forced"]
    return [
        f"{total['refused']} of {moves}",
        f"{total['first_try']} of {asked}" if rows[0]["agent"] not in ("bare", "random") else "",
        f"{total['illegal']}" if rows[0]["agent"] not in ("bare", "random") else "",
        f"{total['chosen'] / asked:.0%}",
        f"{total['calls'] / asked:.2f}",
        f"{total['tokens'] / asked:,.0f}",
        f"{statistics.mean(rewards):.2f} ± {margin:.2f}",
    ]


def read(path: Path) -> list[Row]:
    return list(csv.DictReader(path.read_text().splitlines()))


def main(model: str, path: Path, count: int, agents: list[str]) -> None:
    if not path.exists():
        path.write_text(",".join(FIELDS) + "\n")
    played = {(row["game"], row["agent"], int(row["match"])) for row in read(path)}
    llm = harnesser.Model(model)
    for fixture in [(game, kind, n) for n in range(count) for game in GAMES for kind in agents]:
        if fixture not in played:
            row = play(llm, *fixture)
            with path.open("a") as file:
                csv.DictWriter(file, FIELDS, lineterminator="\n").writerow(row)

    columns = "refused | legal at first | caught | its own moves | calls | tokens | reward"
    print(f"| game | agent | {columns} |\n{'|---' * 9}|")
    for game in GAMES:
        for kind in agents:
            rows = [row for row in read(path) if (row["game"], row["agent"]) == (game, kind)]
            print("| " + " | ".join([game, kind, *summary(rows)]) + " |")


if __name__ == "__main__":
    if len(sys.argv) < 4 or not set(sys.argv[4:]) <= set(AGENTS):
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4:] or AGENTS)
