#!/usr/bin/env bash
# Sets each learned policy against a model, bare and inside the sweep's checker.
# usage: model-arena.sh MODEL. The same command resumes.
set -euo pipefail
cd "$(dirname "$0")"

for game in TicTacToe-v0 Nim-v0 GuessTheNumber-v0; do
    out=../runs/model-arena/$game
    harnesser arena "$game" "policy:policies/harnesses/$game.py" "llm@$1" \
        "verifier:autoharness-145/harnesses/$game.py@$1" \
        --gauntlet --matches 8 --tries 2 --threads 1 --out "$out"
    mkdir -p "model-arena/$game"
    cp "$out"/{summary.md,matches.jsonl} "model-arena/$game"
done
