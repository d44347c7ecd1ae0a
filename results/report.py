"""How quick a report of 2,000 nodes is in Chromium, and the README's screenshot of a real one."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import harnesser

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests/python"))
from browser import chromium, grow  # noqa: E402

NODES = 2000
ROUNDS = 7
#: Clicks, and waits for the frame after the one that shows the result.
PICK = """async (selector) => {
    const began = performance.now();
    document.querySelector(selector).click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
}"""


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(browser, folder):
    harnesser.synthesize("othello", out=folder)
    grow(folder, NODES)
    writing = seconds(lambda: harnesser.report(folder))
    path, page = folder / "report.html", browser.new_page()

    def load():
        page.goto(path.as_uri())
        page.evaluate(PICK, "[data-tab=code]")

    loading = statistics.median(seconds(load) for _ in range(ROUNDS))
    picks = [page.evaluate(PICK, f'.tree [data-node="{node}"]') for node in range(9, NODES, 40)]
    print("| MB | to write | to open | to show a node: median | slowest of 50 |")
    print("|---|---|---|---|---|")
    print(
        f"| {path.stat().st_size / 1e6:.1f} | {writing:.1f} s | {loading:.1f} s "
        f"| {statistics.median(picks):.0f} ms | {max(picks):.0f} ms |"
    )


def photograph(browser, folder):
    run = harnesser.synthesize("UltimateTicTacToe-v0", out=folder)
    page = browser.new_page(viewport={"width": 1100, "height": 800})
    page.goto(run.report_path.as_uri())
    page.click("[data-tab=diff]")
    page.screenshot(path=ROOT / "docs/report.png", full_page=True)


if __name__ == "__main__":
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        (photograph if sys.argv[1:] == ["screenshot"] else measure)(browser, Path(folder))
