#!/usr/bin/env bash
# Forges a harness and an adapter for each game, and keeps the tables. The same command resumes.
# usage: forge.sh [GAME...]
set -euo pipefail
results=$(cd "$(dirname "$0")" && pwd)
cd "$results/.."
(($#)) || set -- TicTacToe-v0 KuhnPoker-v0

for game; do
    kept=$results/forge/$game
    mkdir -p "$kept"
    harnesser forge "$game" --base-model HuggingFaceTB/SmolLM2-135M-Instruct \
        --rounds 2 --tasks 4 --matches 60 --threads 1 --out "runs/forge/$game" >"$kept/summary.md"
    cp "runs/forge/$game"/run-*/arena/seats.csv "$kept"
done
