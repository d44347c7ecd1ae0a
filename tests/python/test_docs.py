"""The manual's examples run, in order on each page, and its links lead somewhere."""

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


@pytest.mark.parametrize(
    "page", [page for page in MANUAL if BLOCK.search(page.read_text())], ids=name_of
)
def test_the_examples_run(page, models, manual_folder, monkeypatch):
    monkeypatch.chdir(manual_folder)
    shutil.copytree(ROOT / "examples", "examples", dirs_exist_ok=True)
    names = {"__name__": "__main__"}
    for remark, language, code in BLOCK.findall(page.read_text()):
        assert language in ("python", "sh", "text")
        if language == "python":
            exec(compile(code, name_of(page), "exec"), names)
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
