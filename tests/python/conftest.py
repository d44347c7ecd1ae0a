import os

import harnesser
import pytest
from model_server import KEY, Server


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """Hides the developer's keys and servers, and leaves no way out to any other host."""
    for name in list(os.environ):
        if name.upper().endswith(("_API_KEY", "_BASE_URL", "_PROXY")) or name == "OLLAMA_HOST":
            monkeypatch.delenv(name)
    monkeypatch.setenv("ALL_PROXY", "http://127.0.0.1:1")


@pytest.fixture(scope="session")
def manual_folder(tmp_path_factory):
    """Where the docs and the notebooks run. They share it, so that each run is made only once."""
    return tmp_path_factory.mktemp("manual")


@pytest.fixture
def server(monkeypatch):
    for provider in ("OPENAI", "ANTHROPIC", "GEMINI"):
        monkeypatch.setenv(f"{provider}_API_KEY", KEY)
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def board():
    """Tic-tac-toe, with the centre taken."""
    game = harnesser.make("tictactoe")
    game.reset(2, 0)
    game.step("[4]")
    return game.get_observation()[1]


@pytest.fixture(scope="module")
def browser():
    # Only the tests that want a browser pay for importing Playwright.
    from browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    """It must fetch nothing, log no error and run none of the text that it shows."""
    page, complaints = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("request", lambda it: it.is_navigation_request() or complaints.append(it.url))
    yield page
    assert not complaints and page.evaluate("window.hit") is None
    assert page.locator("img, .harnesser b:not(.tree b)").count() == 0
    page.close()
