"""Plays a model bare, with a verifier and with a filter on TextArena games, beside random play.

usage: play.py MODEL MATCHES.csv

It adds the matches that the file lacks, and prints a Markdown table of them all.
"""

import csv
import dataclasses
import statistics
import sys
from pathlib import Path

import harnesser
import textarena

HARNESSES = Path(__file__).parent / "autoharness-145" / "harnesses"
#: Each with its number of players.
GAMES = {"TicTacToe-v0": 2, "Nim-v0": 2, "KuhnPoker-v0": 2, "GuessTheNumber-v0": 1}
AGENTS = ["bare", "verifier", "filter", "random"]
MATCHES = 20
#: Student's t at 95% for that many.
T_VALUE = 2.093
FIELDS = ["game", "agent", "match", "reward", "illegal"]
FIELDS += [field.name for field in dataclasses.fields(harnesser.AgentStats)]

Row = dict[str, str]


def play(model: str, game: str, kind: str, match: int) -> dict[str, object]:
    """One match. Any opponent plays at random, and the seats alternate."""
    harness = harnesser.Harness.load(HARNESSES / f"{game}.py", trusted=True)
    llm = harnesser.Model(model, seed=match)
    agent = {
        "bare": harnesser.ModelAgent(llm),
        "verifier": harnesser.VerifierAgent(llm, harness, seed=match),
        "filter": harnesser.FilterAgent(llm, harness, seed=match),
        "random": harnesser.PolicyAgent(harness, seed=match),
    }[kind]
    opponent, seat = harnesser.PolicyAgent(harness, seed=MATCHES + match), match % GAMES[game]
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
    outcome = {"reward": env.close()[0][seat], "illegal": refused.count(seat)}
    return {"game": game, "agent": kind, "match": match} | outcome | dataclasses.asdict(agent.stats)


def summary(rows: list[Row]) -> list[str]:
    total = {field: sum(int(row[field]) for row in rows) for field in FIELDS[4:]}
    rewards, moves = [float(row["reward"]) for row in rows], total["moves"]
    margin = T_VALUE * statistics.stdev(rewards) / len(rewards) ** 0.5
    return [
        f"{total['illegal'] / moves:.0%} of {moves}",
        f"{statistics.mean(rewards):.2f} ± {margin:.2f}",
        f"{total['chosen'] / moves:.0%}",
        f"{total['retries'] / moves:.2f}",
        f"{total['tokens'] / moves:,.0f}",
    ]


def read(path: Path) -> list[Row]:
    return list(csv.DictReader(path.read_text().splitlines()))


def main(model: str, path: Path) -> None:
    if not path.exists():
        path.write_text(",".join(FIELDS) + "\n")
    played = {(row["game"], row["agent"], int(row["match"])) for row in read(path)}
    fixtures = [(game, kind, n) for n in range(MATCHES) for game in GAMES for kind in AGENTS]
    for fixture in fixtures:
        if fixture not in played:
            row = play(model, *fixture)
            with path.open("a") as file:
                csv.DictWriter(file, FIELDS, lineterminator="\n").writerow(row)

    print("| game | agent | illegal moves | reward | model's own moves | retries | tokens |")
    print("|---" * 7 + "|")
    for game in GAMES:
        for kind in AGENTS:
            rows = [row for row in read(path) if (row["game"], row["agent"]) == (game, kind)]
            print("| " + " | ".join([game, kind, *summary(rows)]) + " |")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
