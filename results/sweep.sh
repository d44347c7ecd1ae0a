#!/usr/bin/env bash
# Runs the paper's 145 games and copies the table and the harnesses here. It resumes if run again.
set -euo pipefail
cd "$(dirname "$0")"
runs=../runs/autoharness-145

# Exit code 1 only means that some game fell short.
harnesser sweep --suite autoharness-145 --jobs 2 --out "$runs" || [[ $? == 1 ]]

rm -rf autoharness-145/harnesses
mkdir -p autoharness-145/harnesses
# A cause can name a file of an installed package, and where that is installed is no result.
for table in rows.csv summary.md; do
    sed -E 's#/[^ ()]*/site-packages/##g' "$runs/$table" >"autoharness-145/$table"
done
for harness in "$runs"/*/harness.py; do
    cp "$harness" "autoharness-145/harnesses/$(basename "$(dirname "$harness")").py"
done
