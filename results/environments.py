"""Learns environments from outside TextArena, and judges each harness by the package's own list.

Each finished game is a row of environments/rows.csv, and is not run again. It needs the `test`
extra, GEM and `textworld`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from harnesser import make
from rows import ROOT, Row, fill, harnesser, read, table

sys.path.insert(0, str(ROOT / "tests" / "python"))

from judge import Listed, judge  # noqa: E402

SECONDS = 120
FOLDER = ROOT / "results" / "environments"
OPENSPIEL = """tic_tac_toe connect_four clobber hex y havannah gomoku mnk breakthrough checkers
go(board_size=5) xiangqi dots_and_boxes mancala chinese_checkers kuhn_poker leduc_poker liars_dice
pig goofspiel chess backgammon"""
TEXTWORLD = "examples/text_world.py:TextWorld"
GAMES = [f"openspiel:{name}" for name in OPENSPIEL.split()]
GAMES += ["gym:Taxi-v4", "gym:FrozenLake-v1", "pettingzoo:connect_four_v3"]
GAMES += ["pettingzoo:tictactoe_v3", "gem:TowerofHanoi-v0-easy", TEXTWORLD]
QUEST = "custom --world-size 3 --nb-objects 5 --quest-length 3 --seed 1 --silent"


def measure(name: str) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        options = {"path": f"{folder}/quest.z8"} if name == TEXTWORLD else {}
        if options:
            maker = Path(sys.executable).with_name("tw-make")
            subprocess.run([maker, *QUEST.split(), "--output", options["path"]], check=True)
        given = [f"--game-option={key}={value}" for key, value in options.items()]
        result = harnesser("synth", name, *given, f"--time={SECONDS}", f"--out={folder}/run")
        game, judged, lines = make(name, **options), "", 0
        if "harness" in result:
            lines = len(Path(result["harness"]).read_text().splitlines())
        if result["status"] == "exact" and hasattr(game, "legal_actions"):
            judged = (
                "wrong"
                if judge(Listed(game, game.legal_actions), Path(result["harness"]), 600)
                else "right"
            )
    return {
        "game": name,
        "status": result["status"],
        "judged": judged,
        "signal": result.get("refusal_signal") or "",
        "seconds": f"{result['seconds']:.0f}",
        "calls": str(result.get("environment_calls", 0)),
        "lines": str(lines),
        "cause": "".join(result["reasons"][:1]),
    }


def main() -> None:
    done = {row["game"] for row in read(FOLDER / "rows.csv")}
    fill(FOLDER / "rows.csv", measure, [name for name in GAMES if name not in done])
    rows = sorted(read(FOLDER / "rows.csv"), key=lambda row: GAMES.index(row["game"]))
    lines = ([f"`{row['game']}`", *list(row.values())[1:]] for row in rows)
    summary = f"# Environments outside TextArena\n\n{table(list(rows[0]), lines)}\n"
    (FOLDER / "summary.md").write_text(summary)


if __name__ == "__main__":
    main()
