#!/usr/bin/env bash
# Runs the paper's 145 games and copies the table and the harnesses here. It resumes if run again.
set -euo pipefail
cd "$(dirname "$0")"
runs=../runs/autoharness-145

# Exit code 1 only means that some game fell short.
sweep() { harnesser sweep --out "$runs" "$@" || [[ $? == 1 ]]; }

# These are known to be out of reach and would use all their time, so they share the cores.
sweep --jobs 3 Breakthrough-v0-blind Chess-v0-blind Stratego-v0
sweep --suite autoharness-145

mkdir -p autoharness-145/harnesses
cp "$runs"/{rows.csv,summary.md} autoharness-145/
for harness in "$runs"/*/harness.py; do
    cp "$harness" "autoharness-145/harnesses/$(basename "$(dirname "$harness")").py"
done
