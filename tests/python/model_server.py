"""A loopback server with the providers' request and reply shapes. Every reply is a fixture."""

import contextlib
import json
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-fixture-0123456789"
MODEL = "fixture"
PROVIDERS = ["openai", "anthropic", "gemini", "ollama"]
INPUT_TOKENS, OUTPUT_TOKENS = 700, 300
HANG_UP = object()

PATHS = {
    "openai": "/v1/chat/completions",
    "anthropic": "/v1/messages",
    "gemini": r"/v1(?:beta)?/models/([^/]+):streamGenerateContent\?alt=sse",
    "ollama": "/api/chat",
}


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Stream:
    """Pieces of a body, sent with a pause before each. `None` is a silence that never ends."""

    pieces: list
    pause: float = 0


@dataclass
class Request:
    provider: str
    model: str
    prompt: str
    body: dict


def success(provider, text):
    """A provider's reply, as a dict that a test may alter."""
    return {
        "openai": {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": MODEL,
            "choices": [
                {
                    "index": 0,
                    "message": {"role": "assistant", "content": text, "refusal": None},
                    "finish_reason": "stop",
                }
            ],
            "usage": {
                "prompt_tokens": INPUT_TOKENS,
                "completion_tokens": OUTPUT_TOKENS,
                "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
            },
        },
        "anthropic": {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": MODEL,
            "content": [{"type": "text", "text": text}],
            "stop_reason": "end_turn",
            "stop_sequence": None,
            "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
        },
        "gemini": {
            "candidates": [
                {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
            ],
            "usageMetadata": {
                "promptTokenCount": INPUT_TOKENS,
                "candidatesTokenCount": OUTPUT_TOKENS,
                "totalTokenCount": INPUT_TOKENS + OUTPUT_TOKENS,
            },
            "modelVersion": MODEL,
        },
        "ollama": {
            "model": MODEL,
            "message": {"role": "assistant", "content": text},
            "done": True,
            "done_reason": "stop",
            "prompt_eval_count": INPUT_TOKENS,
            "eval_count": OUTPUT_TOKENS,
        },
    }[provider]


def streamed(provider, text, pause=0):
    """The same reply as `success`, a character at a time, after some thought."""
    whole = success(provider, "")
    if provider == "openai":
        deltas = [{"role": "assistant"}, {"reasoning": "[9]"}, *({"content": it} for it in text)]
        events = [{"choices": [{"delta": it, "finish_reason": None}]} for it in deltas]
        events += [{"choices": [{"delta": {}, "finish_reason": "stop"}], "usage": None}]
        events += [{"choices": [], "usage": whole["usage"]}]
    elif provider == "anthropic":
        usage = {"input_tokens": INPUT_TOKENS, "output_tokens": 1}
        message = {**whole, "content": [], "stop_reason": None, "usage": usage}
        events = [{"type": "message_start", "message": message}, {"type": "ping"}]
        for index, (kind, parts) in enumerate([("thinking", ["[9]"]), ("text", text)]):
            block = {"index": index, "content_block": {"type": kind, kind: ""}}
            events += [{"type": "content_block_start", **block}]
            deltas = [
                {"index": index, "delta": {"type": f"{kind}_delta", kind: it}} for it in parts
            ]
            events += [{"type": "content_block_delta", **it} for it in deltas]
            events += [{"type": "content_block_stop", "index": index}]
        ending = {"delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": OUTPUT_TOKENS}}
        events += [{"type": "message_delta", **ending}, {"type": "message_stop"}]
    elif provider == "gemini":
        parts = [{"text": "[9]", "thought": True}, *({"text": it} for it in text)]
        events = [*({"candidates": [{"content": {"parts": [it]}}]} for it in parts), whole]
    else:
        messages = [{"thinking": "[9]", "content": ""}, *({"content": it} for it in text)]
        events = [*({"message": it, "done": False} for it in messages), whole]
    form = {
        "openai": ": still there\n\ndata: {data}\n\n",
        "anthropic": "event: {type}\ndata: {data}\n\n",
        "gemini": "data: {data}\r\n\r\n",
        "ollama": "{data}\n",
    }[provider]
    pieces = [form.format(type=it.get("type"), data=json.dumps(it)) for it in events]
    return Stream(pieces + ["data: [DONE]\n\n"] * (provider == "openai"), pause)


def error(provider, status, message, kind=None, headers=None, **fields):
    body = {
        "openai": {"error": {"message": message, "type": kind, "code": kind, **fields}},
        "anthropic": {"type": "error", "error": {"type": kind, "message": message}},
        "gemini": {"error": {"code": status, "message": message, "status": kind, **fields}},
        "ollama": {"error": message},
    }[provider]
    return Response(body, status, headers or {})


def refusal(request, headers):
    """What the provider says to a request that it will not take."""
    provider, body = request.provider, request.body
    given = {
        "openai": headers.get("authorization", "").removeprefix("Bearer "),
        "anthropic": headers.get("x-api-key"),
        "gemini": headers.get("x-goog-api-key"),
        "ollama": KEY,
    }[provider]
    if given != KEY and provider == "gemini":
        details = [
            {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}
        ]
        return error(provider, 400, "API key not valid.", "INVALID_ARGUMENT", details=details)
    if given != KEY:
        return error(provider, 401, f"Incorrect API key provided: {given}", "authentication_error")
    if provider == "anthropic" and not ("max_tokens" in body and "anthropic-version" in headers):
        return error(provider, 400, "max_tokens: Field required", "invalid_request_error")
    if "stream_options" in body and not body.get("stream"):
        return error(provider, 400, "'stream_options' is only allowed when 'stream' is enabled.")
    if request.model != MODEL:
        return error(provider, 404, f"model '{request.model}' not found", "not_found_error")
    return None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        response = self.server.respond(self.path, self.headers, body)
        if response is HANG_UP:
            return
        if isinstance(response, Stream):
            return self.stream(response)
        text = response.body if isinstance(response.body, str) else json.dumps(response.body)
        with contextlib.suppress(ConnectionError):
            self.send_response(response.status)
            sent = {"content-type": "application/json", "content-length": len(text.encode())}
            for name, value in {**sent, **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

    def stream(self, response):
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            for piece in response.pieces:
                if piece is None:
                    self.server.closing.wait()
                    break
                if response.pause:
                    time.sleep(response.pause)
                self.wfile.write(piece.encode())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Set `answer` to a function from a `Request` to a reply.

    That is text (streamed if asked), a dict (sent whole), a `Response`, a `Stream` or `HANG_UP`.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.answer = lambda request: "hello"
        #: Set when the test ends, for answers that wait.
        self.closing = threading.Event()

    def model(self, provider="openai", *settings):
        return ",".join([f"{provider}:{MODEL}", f"base_url={self.url}", *settings])

    def answer_in_turn(self, *answers):
        """The last is repeated."""
        rest = iter(answers)
        self.answer = lambda request: next(rest, answers[-1])

    @property
    def prompts(self):
        return [request.prompt for request in self.requests]

    def respond(self, path, headers, body):
        provider = next((name for name in PATHS if re.fullmatch(PATHS[name], path)), None)
        if provider is None:
            return Response("<h1>Not Found</h1>", 404)
        if provider == "gemini":
            model = re.fullmatch(PATHS[provider], path)[1]
            prompt = body["contents"][-1]["parts"][0]["text"]
        else:
            model, prompt = body["model"], body["messages"][-1]["content"]
        request = Request(provider, model, prompt, body)
        self.requests.append(request)
        answer = refusal(request, headers) or self.answer(request)
        if isinstance(answer, str):
            streams = body.get("stream", provider in ("gemini", "ollama"))
            answer = (streamed if streams else success)(provider, answer)
        return Response(answer) if isinstance(answer, dict) else answer

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
