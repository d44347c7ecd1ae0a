"""Harnesser's fork server, and the worker that each of its children becomes.

The server never sees candidate code. It forks on request, and ends its children when the engine
asks or dies. A worker locks itself down, loads one harness and answers lines of JSON.
"""

import contextlib
import gc
import importlib
import json
import os
import random
import re
import resource
import select
import signal
import socket
import struct
import sys
import time
import types
from collections.abc import Callable
from typing import Any, NoReturn

PRELOADED = ("collections", "ctypes", "functools", "itertools", "math", "string", "typing")
NUMBER = struct.Struct("i")
FORK = 0
FILENAME = "harness.py"
OUT_OF_MEMORY = 77
LONGEST_ACTION = 10_000
LONGEST_TEXT = 100_000
LONGEST_FAULT = 500
MOST_FRAMES = 8
# A long batch reports in this often, so that the deadline applies to a call and not to the batch.
REPORT_NANOSECONDS = 50_000_000

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_NO_NEW_PRIVS = 38
SECCOMP_MODE_FILTER = 2
SYS_LANDLOCK_RESTRICT_SELF = 446


class WrongAnswer(Exception):
    """The harness broke its contract without raising."""


def confine(ruleset: int | None, program: list[list[int]] | None, server: int) -> None:
    """Enters whichever of the Landlock ruleset and the seccomp program the engine built."""
    import ctypes

    libc = ctypes.CDLL(None, use_errno=True)

    def call(function: Callable[..., int], *arguments: int) -> None:
        padded = (*arguments, 0, 0, 0, 0)[:5]
        if function(*map(ctypes.c_ulong, padded)) != 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))

    # This fires when the forking *thread* ends, which is safe only because the server has one.
    call(libc.prctl, PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != server:
        os._exit(1)
    call(libc.prctl, PR_SET_NO_NEW_PRIVS, 1)
    if ruleset is not None:
        call(libc.syscall, SYS_LANDLOCK_RESTRICT_SELF, ruleset)
        os.close(ruleset)
    if program is None:
        return
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *line) for line in program))
    header = ctypes.create_string_buffer(struct.pack("HP", len(program), ctypes.addressof(code)))
    call(libc.prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(header))


def limit(memory_bytes: int, cpu_seconds: int) -> None:
    for kind, most in (
        (resource.RLIMIT_AS, memory_bytes),
        (resource.RLIMIT_CPU, cpu_seconds),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, 64),
    ):
        # Refused where the limit is already lower, and by macOS for memory.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def fault(error: BaseException) -> str:
    """As JSON."""
    if isinstance(error, MemoryError):
        os._exit(OUT_OF_MEMORY)
    if isinstance(error, WrongAnswer):
        return json.dumps({"fault": one_line(str(error))})
    frames, trace = [], error.__traceback__
    while trace:
        if (code := trace.tb_frame.f_code).co_filename == FILENAME:
            frames.append((FILENAME, trace.tb_lineno or 0, one_line(code.co_name)))
        trace = trace.tb_next
    kind, text = one_line(type(error).__name__), one_line(str(error))
    place = f" at line {frames[-1][1]}" if frames else ""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        frames.append((FILENAME, error.lineno or 0, "<module>"))
    raised = {"kind": kind, "text": text, "frames": frames[-MOST_FRAMES:]}
    message = one_line(f"raised {kind}{place}: {text}".removesuffix(": "))
    return json.dumps({"fault": message, "raised": raised})


def one_line(text: str) -> str:
    text = text[:LONGEST_FAULT]
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def load(code: str) -> types.ModuleType:
    harness = sys.modules["harness"] = types.ModuleType("harness")
    random.seed(0)
    exec(compile(code, FILENAME, "exec", dont_inherit=True), vars(harness))
    for name in ("is_legal_action", "propose_action"):
        if not callable(getattr(harness, name, None)):
            raise WrongAnswer(f"defines no function {name}")
    return harness


def as_action(value: object) -> str:
    """As JSON."""
    if not isinstance(value, str):
        raise WrongAnswer(f"gave {type(value).__name__} where an action must be a str")
    if len(value) > LONGEST_ACTION:
        raise WrongAnswer(f"gave an action of {len(value)} characters")
    return json.encoder.encode_basestring_ascii(value)


def offer(harness: types.ModuleType, board: str, call: int | None) -> str:
    """As JSON: the list if `call` is None, or else a proposal, which a number seeds."""
    if call is None:
        actions = harness.legal_actions(board)
        if not isinstance(actions, (list, tuple)):
            raise WrongAnswer(f"returned {type(actions).__name__}, not list")
        return f"[{','.join(map(as_action, actions))}]"
    if call is not True:
        random.seed(call)
    return as_action(harness.propose_action(board))


def as_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise WrongAnswer(f"has {type(value).__name__} for {what}, which must be a str")
    return value[:LONGEST_TEXT]


class Scaffold:
    """The optional parts of a harness, which serve a model that plays or trains inside it."""

    def __init__(self, harness: types.ModuleType) -> None:
        self.names = vars(harness)
        self.memory: Any = None

    def answer(self, board: str, call: dict[str, Any]) -> str:
        """As JSON."""
        ((name, argument),) = call.items()
        return json.dumps(getattr(self, name)(board, argument))

    def describe(self, _board: str, _argument: None) -> str:
        tools = self.names.get("AGENT_TOOLS", [])
        if not isinstance(tools, (list, tuple)) or not all(map(callable, tools)):
            raise WrongAnswer("has AGENT_TOOLS, which must be a list of functions")
        texts = {
            part: as_text(self.names.get(name := f"AGENT_{part.upper()}", ""), name)
            for part in ("instructions", "reminder")
        }
        others = {
            "settings": self.names.get("AGENT_SETTINGS", {}),
            "tools": [(getattr(it, "__name__", "tool"), it.__doc__ or "") for it in tools],
            "remembers": "AgentMemory" in self.names,
        }
        return json.dumps(texts | others)

    def why(self, board: str, action: str) -> str:
        explain = self.names.get("why_illegal")
        return one_line(as_text(explain(board, action), "its result")) if explain else ""

    def numbering(self, _board: str, _argument: None) -> list[str]:
        return [as_text(it, "an action") for it in self.names.get("all_actions", list)()]

    def tool(self, board: str, index: int) -> str:
        return as_text(self.names["AGENT_TOOLS"][index](board), "its result")

    def write(self, _board: str, entry: dict[str, Any]) -> str:
        self.mind().write(entry["episode"], entry["action"], entry["seen"], entry["reward"])
        return ""

    def read(self, board: str, _argument: None) -> str:
        return as_text(self.mind().read(board), "its result")

    def mind(self) -> Any:
        if self.memory is None:
            self.memory = self.names["AgentMemory"]()
        return self.memory


def work(server: int, source: int, channel: int, ruleset: int | None = None) -> None:
    """The loop at the end runs twice for each scored step, so it spares every call that it can."""
    requests = open(source, "rb", closefd=False)  # noqa: SIM115
    scan = json.JSONDecoder().scan_once  # type: ignore[attr-defined]
    clock = time.perf_counter_ns

    def send(answers: list[str], nanoseconds: int = 0) -> None:
        reply = f"[{nanoseconds},[{','.join(answers)}]]\n".encode()
        while reply:
            reply = reply[os.write(channel, reply) :]

    setup: dict[str, Any] = json.loads(requests.readline())
    try:
        try:
            limit(setup["memory_bytes"], setup["cpu_seconds"])
            if ruleset is not None or setup["seccomp"]:
                confine(ruleset, setup["seccomp"], server)
        finally:  # Even a failure is an answer to the code, which may be long in coming.
            code = requests.readline()
        harness = load(json.loads(code))
    except BaseException as error:
        send([fault(error)])
        return
    send([json.dumps(callable(getattr(harness, "legal_actions", None)))])

    scaffold = Scaffold(harness)
    boards: dict[int, str] = {}
    for line in requests:
        questions = []
        for slot, extends, text, calls in scan(line.decode(), 0)[0]:
            # With no other reference to it, a string grows in place instead of being copied.
            board = boards.pop(slot) if extends else ""
            board += text
            boards[slot] = board
            questions.append((board, calls))
        answers, started = [], clock()
        for board, calls in questions:
            for call in calls:
                try:
                    if type(call) is dict:
                        answers.append(scaffold.answer(board, call))
                    elif type(call) is not str:
                        answers.append(offer(harness, board, call))
                    elif (legal := harness.is_legal_action(board, call)) is True:
                        answers.append("true")
                    elif legal is False:
                        answers.append("false")
                    else:
                        raise WrongAnswer(f"returned {type(legal).__name__}, not bool")
                except BaseException as error:
                    answers.append(fault(error))
                if (taken := clock() - started) > REPORT_NANOSECONDS:
                    send(answers, taken)
                    answers, started = [], clock()
        if answers:
            send(answers, taken)


def become_worker(server: int, descriptors: list[int]) -> NoReturn:
    try:
        # Standard input is the control socket, and the prints are to go nowhere.
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in range(3):
            os.dup2(nowhere, standard)
        os.close(nowhere)
        work(server, *descriptors)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    finally:
        os._exit(1)


def warm_up() -> None:
    """Pays once for what the first use of the compilers costs, which each worker would pay."""
    for number in range(20):
        re.compile(rf"(?m)^\[\s*(\d+)[^\s|]{{{number}}}(?:a|bc)?$")
    compile("def f(a):\n    return [b for b in a if b]", FILENAME, "exec")
    re.purge()


def serve() -> None:
    """Answers FORK with a new worker's id, and a worker's id by ending it and telling how.

    A negated id ends that worker too, and gets no answer.
    """
    engine, server = os.getppid(), os.getpid()
    control = socket.socket(fileno=0)
    os.environ.clear()
    for name in PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    warm_up()
    gc.freeze()
    own_files = [*sys.path, os.path.join(sys.base_prefix, "lib")]
    control.sendall(json.dumps(own_files).encode() + b"\n")

    # A fork of the engine can hold the socket open after the engine is gone, hence both tests.
    while os.getppid() == engine:
        if not select.select([control], [], [], 0.5)[0]:
            continue
        request, descriptors, _, _ = socket.recv_fds(control, NUMBER.size, 3)
        if not request:
            return
        (worker,) = NUMBER.unpack(request)
        if worker == FORK:
            reply = os.fork() or become_worker(server, descriptors)
            for descriptor in descriptors:
                os.close(descriptor)
        else:
            with contextlib.suppress(ProcessLookupError):
                os.kill(abs(worker), signal.SIGKILL)
            reply = os.waitpid(abs(worker), 0)[1]
        if worker >= 0:
            control.sendall(NUMBER.pack(reply))


if __name__ == "__main__":
    try:
        serve()
    except Exception as error:
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
    finally:
        # The engine put this process in a group of its own, which its workers share.
        os.killpg(0, signal.SIGKILL)
