"""Each model client against the shapes that its provider sends, errors included."""

import email.utils
import itertools
import os
import pickle
import select
import signal
import socket
import sys
import time

import pytest
from harnesser import Model, ModelError, Reply
from model_server import HANG_UP, KEY, MODEL, PROVIDERS, Response, Stream, error, streamed, success
from scripted import start

AT_ONCE = {"retry-after-ms": "1"}


def ask(server, provider, *answers, **settings):
    server.answer_in_turn(*answers)
    return Model(server.model(provider), **settings).ask("Your move?")


def altered(provider, path, value):
    """A reply with the field at `path` replaced, or removed if `value` is `...`."""
    body = holder = success(provider, "text")
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return body


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_reply_and_its_usage(server, provider):
    assert ask(server, provider, "[4] ♟") == Reply("[4] ♟", "text", 700, 300)
    assert server.prompts == ["Your move?"]


@pytest.mark.parametrize(
    ("provider", "plain", "added"),
    [
        (
            "openai",
            {"model", "messages", "stream", "stream_options"},
            {"max_tokens": 9, "temperature": 0.5},
        ),
        (
            "anthropic",
            {"model", "messages", "stream", "max_tokens"},
            {"max_tokens": 9, "temperature": 0.5},
        ),
        ("gemini", {"contents"}, {"generationConfig": {"maxOutputTokens": 9, "temperature": 0.5}}),
        (
            "ollama",
            {"model", "messages", "stream", "truncate", "shift", "options"},
            {"options": {"num_ctx": 16384, "num_predict": 9, "temperature": 0.5}},
        ),
    ],
)
def test_only_what_the_user_set_is_sent(server, provider, plain, added):
    ask(server, provider, "")
    ask(server, provider, "", max_tokens=9, temperature=0.5, stop=["a", "b"], **{"deep.er": "yes"})
    bare, full = (request.body for request in server.requests)
    assert set(bare) == plain
    assert full == {**bare, **added, "stop": ["a", "b"], "deep": {"er": "yes"}}


@pytest.mark.parametrize(
    ("provider", "path", "value", "text", "ending"),
    [
        ("openai", "choices.0.finish_reason", "something_new", "text", "text"),
        ("openai", "choices.0.finish_reason", "content_filter", "text", "refused"),
        ("openai", "choices.0.message", {"content": None, "refusal": "No."}, "No.", "refused"),
        (
            "openai",
            "choices.0",
            {"message": {"content": None}, "finish_reason": "length"},
            "",
            "truncated",
        ),
        ("openai", "choices.0.message.reasoning", "[1]", "text", "text"),
        ("openai", "choices.0.message", {"content": "", "reasoning_content": "[1]"}, "", "text"),
        ("openai", "choices.0.message.content", "<think>[1]</think>[2]", "[2]", "text"),
        ("openai", "choices.0.message.content", "<thought>[1]</thought>[2]", "[2]", "text"),
        ("openai", "choices.0.message.content", "[1]</think>[2]", "[2]", "text"),
        ("openai", "choices.0.message.content", "<think>[1]", "", "text"),
        ("openai", "usage.completion_tokens", 100, "text", "text"),
        ("anthropic", "stop_reason", "refusal", "text", "refused"),
        ("anthropic", "stop_reason", "max_tokens", "text", "truncated"),
        ("anthropic", "stop_reason", "model_context_window_exceeded", "text", "truncated"),
        (
            "anthropic",
            "content",
            [
                {"type": "thinking", "thinking": "[1]", "signature": ""},
                {"type": "text", "text": "a"},
                {"type": "text", "text": "b"},
            ],
            "ab",
            "text",
        ),
        (
            "anthropic",
            "usage",
            {
                "input_tokens": 100,
                "cache_creation_input_tokens": 200,
                "cache_read_input_tokens": 400,
                "output_tokens": 300,
            },
            "text",
            "text",
        ),
        (
            "gemini",
            "candidates.0.content.parts",
            [{"text": "[1]", "thought": True}, {"text": "a"}],
            "a",
            "text",
        ),
        ("gemini", "candidates", ..., "", "text"),
        ("gemini", "candidates.0.finishReason", "CONTINUATION", "text", "truncated"),
        ("gemini", "candidates.0", {"finishReason": "SAFETY"}, "", "refused"),
        (
            "gemini",
            "candidates.0",
            {"content": {"role": "model"}, "finishReason": "MAX_TOKENS"},
            "",
            "truncated",
        ),
        ("gemini", "promptFeedback", {"blockReason": "OTHER"}, "text", "refused"),
        (
            "gemini",
            "usageMetadata",
            {"promptTokenCount": 700, "candidatesTokenCount": 50, "thoughtsTokenCount": 250},
            "text",
            "text",
        ),
        ("ollama", "message.thinking", "[1]", "text", "text"),
        ("ollama", "done_reason", "length", "text", "truncated"),
    ],
)
def test_endings_are_kept_apart_and_all_are_counted(server, provider, path, value, text, ending):
    assert ask(server, provider, altered(provider, path, value)) == Reply(text, ending, 700, 300)


def test_usage_is_estimated_where_the_server_gives_none(server):
    assert ask(server, "openai", altered("openai", "usage", ...)) == Reply("text", "text", 3, 1)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_passing_errors_are_retried_until_the_retries_run_out(server, provider):
    errors = [
        error(provider, status, "busy", None, AT_ONCE) for status in (408, 409, 429, 500, 529)
    ]
    assert ask(server, provider, *errors, "done").text == "done"
    with pytest.raises(ModelError, match="HTTP 429: busy"):
        ask(server, provider, *errors, "done", retries=2)
    assert len(server.requests) == 6 + 3


def test_a_dropped_connection_is_retried(server):
    assert ask(server, "openai", HANG_UP, "done").text == "done"


def test_a_silence_is_retried_once_and_counted(server):
    server.answer = lambda request: server.closing.wait() and "late"
    with pytest.raises(ModelError, match="raise its `timeout`"):
        Model(server.model(), timeout=0.3).ask("")
    assert len(server.requests) == 2
    server.answer = lambda request: "done" if len(server.requests) > 3 else server.closing.wait()
    assert Model(server.model(), timeout=0.3).ask("x" * 400).input_tokens == 700 + 100


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_reply_may_outlast_the_timeout_if_it_keeps_coming(server, provider):
    slow = streamed(provider, "a long reply", pause=0.1)
    assert ask(server, provider, slow, timeout=1, retries=0).text == "a long reply"


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("ending", [[], [None]], ids=["hangs up", "falls silent"])
def test_a_stream_that_breaks_off_is_no_reply_and_is_counted(server, provider, ending):
    broken = Stream(streamed(provider, "[1]" * 40).pieces[:100] + ending)
    reply = ask(server, provider, broken, "done", timeout=0.5)
    assert reply.text == "done" and reply.output_tokens > 300 + 20


def test_an_error_in_a_stream_and_a_malformed_reply_are_retried(server):
    overloaded = 'event: error\ndata: {"type": "error", "error": {"type": "overloaded_error"}}\n\n'
    broken = Stream([*streamed("anthropic", "[1]").pieces[:-2], overloaded])
    assert ask(server, "anthropic", broken, "done").text == "done"
    malformed = altered("gemini", "candidates.0.finishReason", "MALFORMED_RESPONSE")
    assert ask(server, "gemini", malformed, "done").text == "done"


@pytest.mark.parametrize(
    ("field", "refusal"),
    [
        ("stream", error("openai", 400, "Verify first.", "unsupported_value", param="stream")),
        ("stream_options", error("openai", 422, "stream_options: Extra inputs are not permitted")),
    ],
)
def test_a_server_that_refuses_to_stream_is_asked_without(server, field, refusal):
    server.answer = lambda request: refusal if field in request.body else "done"
    assert Model(server.model(), retries=0).ask("").text == "done"


def test_refusals_that_look_like_others_are_told_apart(server):
    metadata = {"reasons": ["violence"], "flagged_input": "Your move?"}
    flagged = Response({"error": {"code": 403, "message": "No.", "metadata": metadata}}, 403)
    assert ask(server, "openai", flagged).ending == "refused"
    too_large = error("openai", 429, "Request too large for it on TPM", "rate_limit_exceeded")
    with pytest.raises(ModelError, match="too large"):
        ask(server, "openai", too_large, "never")
    elsewhere = "This model is only supported in v1/responses and not in v1/chat/completions."
    with pytest.raises(ModelError, match="Only OpenAI's Responses API"):
        ask(server, "openai", error("openai", 404, elsewhere), "never")


def test_anthropic_has_room_to_think_and_ollama_may_not_drop_the_prompt(server):
    ask(server, "anthropic", "")
    ask(server, "ollama", "")
    assert server.requests[0].body["max_tokens"] >= 16_000
    assert server.requests[1].body["shift"] is False


@pytest.mark.parametrize("form", ["milliseconds", "seconds", "date", "body"])
def test_the_wait_that_a_server_asks_for_is_kept(server, form):
    began = time.monotonic()
    delay = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "0.8s"}
    headers, fields = {
        "milliseconds": ({"retry-after-ms": "800", "retry-after": "0"}, {}),
        "seconds": ({"retry-after": "0.8"}, {}),
        "date": ({"retry-after": email.utils.formatdate(time.time() + 1.8, usegmt=True)}, {}),
        "body": ({}, {"details": [delay]}),
    }[form]
    ask(server, "gemini", error("gemini", 429, "slow down", None, headers, **fields), "done")
    # The client's own first pause is at most half a second.
    assert time.monotonic() - began >= 0.79


def test_the_server_can_overrule_what_is_retried(server):
    odd = error("anthropic", 400, "odd", None, {"x-should-retry": "true", **AT_ONCE})
    final = error("anthropic", 503, "gone", None, {"x-should-retry": "false"})
    with pytest.raises(ModelError, match="gone"):
        ask(server, "anthropic", odd, final, "never")


@pytest.mark.parametrize(
    ("provider", "answer"),
    [
        ("openai", error("openai", 429, "You exceeded your quota.", "insufficient_quota")),
        ("anthropic", error("anthropic", 429, "Limit reached.", "enforced_spend_limit_reached")),
        ("openai", Response({"error": {"code": 402, "message": "Insufficient credits"}})),
        (
            "gemini",
            error(
                "gemini",
                429,
                "You exceeded your quota.",
                "RESOURCE_EXHAUSTED",
                details=[{"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}]}],
            ),
        ),
    ],
)
def test_a_quota_that_is_used_up_is_final(server, provider, answer):
    with pytest.raises(ModelError, match="add credit"):
        ask(server, provider, answer, "never")


def test_an_error_inside_http_200_goes_by_its_code_and_its_usage_counts(server):
    limited = Response({"error": {"code": 429, "message": "busy"}}, headers=AT_ONCE)
    broken = altered("openai", "choices.0.error", {"code": 502, "message": "upstream"})
    reply = ask(server, "openai", limited, Response(broken, headers=AT_ONCE), "done")
    assert reply == Reply("done", "text", 1400, 600)
    with pytest.raises(ModelError, match="check OPENAI_API_KEY"):
        ask(server, "openai", Response({"error": {"code": 401, "message": "who?"}}), "never")


def test_refused_parameters_are_adapted_to_once(server):
    def reasoning_model(request):
        for name, code in (
            ("max_tokens", "unsupported_parameter"),
            ("temperature", "unsupported_value"),
        ):
            if name in request.body:
                return error("openai", 400, f"This model does not take '{name}'.", code, param=name)
        return "done"

    server.answer = reasoning_model
    model = Model(server.model(), max_tokens=9, temperature=0, retries=0)
    assert [model.ask("").text, model.ask("").text] == ["done", "done"]
    assert len(server.requests) == 4 and server.requests[-1].body["max_completion_tokens"] == 9


def test_a_prompt_that_ollama_cut_silently_is_not_answered(server):
    with pytest.raises(ModelError, match="cut to its `context` of 700"):
        ask(server, "ollama", "an answer to half the prompt", context=700)


@pytest.mark.parametrize("provider", PROVIDERS[:3])
def test_key_trouble_names_the_variable_and_never_the_key(server, provider, monkeypatch):
    variable = f"{provider.upper()}_API_KEY"
    monkeypatch.setenv(variable, "sk-wrong-9876543210")
    with pytest.raises(ModelError, match=f"check {variable}") as wrong:
        ask(server, provider, "never")
    assert "9876543210" not in str(wrong.value)
    monkeypatch.delenv(variable)
    with pytest.raises(ModelError, match=f"No key was sent: set {variable}"):
        ask(server, provider, "never")
    with pytest.raises(ModelError, match=f"there is no key: set {variable}"):
        Model(f"{provider}:{MODEL}").ask("")
    monkeypatch.setenv("ANOTHER", f" {KEY}\n")
    assert ask(server, provider, f"echo {KEY}", key_variable="ANOTHER").text == "echo [key]"
    assert len(server.requests) == 3


@pytest.mark.parametrize("provider", PROVIDERS)
def test_an_unknown_model_or_a_dead_server_says_what_to_do(server, provider):
    with pytest.raises(ModelError, match="'absent' not found. Check the model's name"):
        Model(f"{provider}:absent", base_url=server.url).ask("")
    assert len(server.requests) == 1
    with socket.socket() as unheard, pytest.raises(ModelError, match="Start the server"):
        unheard.bind(("127.0.0.1", 0))
        Model(f"{provider}:{MODEL}", base_url=f"127.0.0.1:{unheard.getsockname()[1]}").ask("")


def test_a_web_page_is_no_reply_and_a_redirect_is_not_followed(server):
    with pytest.raises(ModelError, match="did not answer as openai does"):
        ask(server, "openai", Response("<html>Welcome</html>"), retries=0)
    moved = Response("", 307, {"location": f"{server.url}/v1/chat/completions"})
    with pytest.raises(ModelError, match="HTTP 307"):
        ask(server, "openai", moved, "never")


def test_base_urls_may_be_written_in_the_usual_ways(server, monkeypatch):
    for provider, ending in itertools.product(["openai", "anthropic", "ollama"], ["/", "/v1/"]):
        assert Model(f"{provider}:{MODEL}", base_url=server.url + ending).ask("").text == "hello"
    monkeypatch.setenv("OLLAMA_HOST", server.url.removeprefix("http://"))
    assert pickle.loads(pickle.dumps(Model(f"ollama:{MODEL}"))).ask("").text == "hello"


def test_a_command_is_a_model():
    python = f"command:'{sys.executable}' -c"
    assert Model(f"{python} 'print(input().upper())'").ask("é" * 99_999).text == "É" * 99_999
    assert Model("command:echo 'a, b=1'").ask("unread" * 99_999).text == "a, b=1"
    for model, gist in [
        (f"{python} 'raise SystemExit(\"no weights\")',retries=0", "no weights"),
        ("command:sleep 600,timeout=0.1,retries=0", "no answer within"),
        ("command:./absent --key secret", "^command:./absent: it cannot be started"),
    ]:
        with pytest.raises(ModelError, match=gist):
            Model(model).ask("")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_command_does_not_outlive_the_run(tmp_path, ending):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    model = f"command:sh -c 'sleep 600 > {pipe}'"
    process = start(
        "synth", "nim", "--refiner=llm", "--trust", "--model", model, "--out", tmp_path / "run"
    )
    with open(pipe) as output:
        process.send_signal(ending)
        assert select.select([output], [], [], 10)[0] and output.read() == ""
    errors = process.communicate()[1]
    assert ending == signal.SIGKILL or "the same command resumes" in errors
