#!/usr/bin/env bash
# Has MODEL write checkers for three small games, and keeps each run with its prompts and replies.
set -euo pipefail
cd "$(dirname "$0")"
model=${1:?usage: refiner.sh MODEL [SECONDS]}

for game in guess-the-number tictactoe nim; do
    # Exit code 1 only means that the harness fell short.
    harnesser synth "$game" --refiner llm --model "$model" --in-flight 1 --time "${2:-1200}" \
        --out "refiner/$game" || [[ $? == 1 ]]
done
