#!/usr/bin/env bash
# Plays one model at Mastermind with each seed memory, with none, and with the whole history.
# usage: memories.sh MODEL. The same command resumes.
set -euo pipefail
results=$(cd "$(dirname "$0")" && pwd)
checker=$results/autoharness-145/harnesses/Mastermind-v0.py
mkdir -p "$results/../runs/memories" "$results/memories"
cd "$results/../runs/memories"

cp "$checker" history.py
# The seeds' own window, with nothing to make up for it.
{ cat "$checker" && echo 'AGENT_SETTINGS = {"window": 400}'; } >none.py
for seed in recent retrieval table; do
    cat "$checker" "$results/../python/runtime/seeds/$seed.py" >"$seed.py"
done

agents=()
for harness in none recent retrieval table history; do
    agents+=("verifier:$harness.py@$1")
done
harnesser arena Mastermind-v0 "${agents[@]}" random --game-option max_turns=8 \
    --gauntlet --matches 12 --threads 1 --out arena
cp arena/{summary.md,seats.csv} "$results/memories"
