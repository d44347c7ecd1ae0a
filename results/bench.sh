#!/usr/bin/env bash
# Sets learned policies against a local model, and copies the table and the figure here. It resumes.
set -euo pipefail
cd "$(dirname "$0")"
model=hf:HuggingFaceTB/SmolLM2-360M-Instruct,max_tokens=96

OMP_NUM_THREADS=1 harnesser bench TicTacToe-v0 Nim-v0 KuhnPoker-v0 GuessTheNumber-v0 \
    --agents "learned policy=policy" "constrained model=filter@$model" "bare model=llm@$model" \
    "random play=random" --against random --jobs 2 --threads 1 --out ../runs/bench

mkdir -p bench
cp ../runs/bench/{table.csv,table.md,figure.svg} bench
