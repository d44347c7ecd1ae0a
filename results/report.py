"""Times reports of 2,000 nodes and 2,000 matches in Chromium, or takes the README's screenshot."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import harnesser

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests/python"))
from browser import chromium, grow  # noqa: E402

NODES = MATCHES = 2000
ROUNDS = 7
#: Clicks, and waits for the frame after the one that shows the result.
PICK = """async (selector) => {
    const began = performance.now();
    document.querySelector(selector).click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
}"""

#: The same for a change of the match viewer's filter.
FILTER = """async (value) => {
    const began = performance.now();
    const select = Object.assign(document.querySelector("[name=only]"), { value });
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
}"""


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def opened(browser, folder, button):
    """The folder's report in a page, and its size and times as the first cells of a row."""
    writing = seconds(lambda: harnesser.report(folder))
    path, page = folder / "report.html", browser.new_page()

    def load():
        page.goto(path.as_uri())
        page.evaluate(PICK, button)

    loading = statistics.median(seconds(load) for _ in range(ROUNDS))
    return page, f"| {path.stat().st_size / 1e6:.1f} | {writing:.1f} s | {loading:.1f} s |"


def spread(times):
    return f" {statistics.median(times):.0f} ms | {max(times):.0f} ms |"


def measure(browser, folder):
    harnesser.synthesize("othello", out=folder / "run")
    grow(folder / "run", NODES)
    page, cells = opened(browser, folder / "run", "[data-tab=code]")
    picks = [page.evaluate(PICK, f'.tree [data-node="{node}"]') for node in range(9, NODES, 40)]
    print("| MB | to write | to open | to show a node: median | slowest of 50 |")
    print(f"{'|---' * 5}|\n{cells}{spread(picks)}\n")

    harnesser.arena("connect-four", ["random", "mcts:1"], MATCHES, folder / "arena")
    page, cells = opened(browser, folder / "arena", "[data-key=End]")
    keys = ["ArrowDown", "ArrowRight", "End", "ArrowLeft", "Home"] * 10
    steps = [page.evaluate(PICK, f"[data-key={key}]") for key in keys]
    filters = [page.evaluate(FILTER, value) for value in ["losses", ""] * 25]
    columns = "to show a turn: median | slowest of 50 | to filter: median | slowest of 50"
    print(f"| MB | to write | to open | {columns} |")
    print(f"{'|---' * 7}|\n{cells}{spread(steps)}{spread(filters)}")


def photograph(browser, folder):
    run = harnesser.synthesize("UltimateTicTacToe-v0", out=folder)
    page = browser.new_page(viewport={"width": 1100, "height": 800})
    page.goto(run.report_path.as_uri())
    page.click("[data-tab=diff]")
    page.screenshot(path=ROOT / "docs/report.png", full_page=True)


if __name__ == "__main__":
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        (photograph if sys.argv[1:] == ["screenshot"] else measure)(browser, Path(folder))
