"""The examples of this manual and of the last release's run, and the links lead somewhere."""

import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import model_server
import pytest
import scripted
from distributed import LocalCluster

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"(?:<!-- (.*) -->\n)?```(\w*)\n([\s\S]*?)```")
SCHEDULER = "tcp://127.0.0.1:8786"


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.fixture
def models(server, monkeypatch):
    """Each provider is the fixture server, where every model writes a harness or plays a move."""
    for variable in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"):
        monkeypatch.setenv(variable, server.url)
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    monkeypatch.setattr(model_server, "MODEL", "NAME")
    server.answer = lambda request: (
        scripted.file(scripted.RIGHT) if "is_legal_action" in request.prompt else "[0 1]"
    )


def run_command(line, only_started):
    program, *arguments = shlex.split(line, comments=True)
    command = {"harnesser": [sys.executable, "-m", "harnesser"], "python": [sys.executable]}[
        program
    ]
    if SCHEDULER in arguments:
        with LocalCluster(n_workers=1, **scripted.ON_LOOPBACK) as cluster:
            return run_command(line.replace(SCHEDULER, cluster.scheduler_address), only_started)
    process = subprocess.Popen([*command, *arguments], stderr=subprocess.PIPE, text=True)
    if only_started:
        out = Path(arguments[arguments.index("--out") + 1])
        while process.poll() is None and not any(
            (out / name).exists() for name in ("report.html", "run.db")
        ):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    errors = process.communicate()[1]
    assert process.returncode == (130 if only_started else 0), f"{line}\n{errors}"


def examples():
    """Each page's blocks. A released page is left out while today's manual has all of them."""
    today = {name_of(page): BLOCK.findall(page.read_text()) for page in MANUAL}
    yield from (pytest.param(blocks, ".", id=name) for name, blocks in today.items() if blocks)
    for page in (ROOT / "tests/python/released/manual.md").read_text().split("\n## ")[1:]:
        name, blocks = page.split()[0], BLOCK.findall(page)
        if [block for block in today.get(name, []) if block in blocks] != blocks:
            yield pytest.param(blocks, "released", id=f"released {name}")


@pytest.mark.parametrize(("blocks", "folder"), list(examples()))
def test_the_examples_run(blocks, folder, models, manual_folder, monkeypatch):
    (manual_folder / folder).mkdir(exist_ok=True)
    monkeypatch.chdir(manual_folder / folder)
    shutil.copytree(ROOT / "examples", "examples", dirs_exist_ok=True)
    names = {"__name__": "__main__"}
    for remark, language, code in blocks:
        assert language in ("python", "sh", "text")
        if language == "python":
            exec(compile(code, "<example>", "exec"), names)
        elif language == "sh" and remark != "run by tests/install":
            for line in code.splitlines():
                run_command(line, remark == "only started")


@pytest.mark.parametrize("page", [*MANUAL, ROOT / "results/README.md"], ids=name_of)
def test_the_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", BLOCK.sub("", page.read_text())):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.M)
            anchors = [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]
            assert anchors.count(anchor) == 1, target
