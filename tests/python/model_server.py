"""A loopback server with the providers' request and reply shapes. Every reply is a fixture."""

import contextlib
import json
import re
import threading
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
    "gemini": "/v1(?:beta)?/models/([^/]+):generateContent",
    "ollama": "/api/chat",
}


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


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
    if provider == "ollama" and body.get("stream", True):
        return Response('{"done": false}\n{"done": true}\n')
    if request.model != MODEL:
        return error(provider, 404, f"model '{request.model}' not found", "not_found_error")
    return None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        response = self.server.respond(self.path, self.headers, body)
        if response is HANG_UP:
            return
        text = response.body if isinstance(response.body, str) else json.dumps(response.body)
        with contextlib.suppress(ConnectionError):
            self.send_response(response.status)
            sent = {"content-type": "application/json", "content-length": len(text.encode())}
            for name, value in {**sent, **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Set `answer` to a function from a `Request` to text, a dict, a `Response` or `HANG_UP`."""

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
            answer = success(provider, answer)
        return Response(answer) if isinstance(answer, dict) else answer

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
