"""Holding a model to the legal moves: requests by the providers' own types, and the fallback."""

import json

import harnesser
import jsonschema
import pytest
from model_server import PROVIDERS, error
from scripted import RIGHT

FREE = ["[0]", "[1]", "[2]", "[3]", "[5]", "[6]", "[7]", "[8]"]


@pytest.fixture(scope="module")
def harness():
    return harnesser.Harness(RIGHT, trusted=True)


def schema_in(request):
    """As the provider's SDK reads the request. Its types refuse or drop a strange field."""
    import pydantic

    body = request.body
    if request.provider == "openai":
        from openai.types.shared import ResponseFormatJSONSchema

        form = ResponseFormatJSONSchema.model_validate(body["response_format"])
        assert form.json_schema.strict and not form.model_extra | form.json_schema.model_extra
        return form.json_schema.schema_
    if request.provider == "anthropic":
        from anthropic import transform_schema
        from anthropic.types import MessageCreateParams, OutputConfigParam

        assert set(body) <= set(MessageCreateParams.__args__[0].__annotations__)
        config = pydantic.TypeAdapter(OutputConfigParam).validate_python(body["output_config"])
        schema = config["format"]["schema"]
        # That moves whatever the server does not take into a description.
        fields = transform_schema(schema)["properties"]
        assert all(fields[name].items() <= schema["properties"][name].items() for name in fields)
        return schema
    if request.provider == "gemini":
        from google.genai.types import GenerationConfig

        config = GenerationConfig.model_validate(body["generationConfig"])
        assert config.response_mime_type == "application/json"
        return config.response_json_schema
    from ollama._types import ChatRequest

    return ChatRequest.model_validate(body).format


def reply(move, analysis="I play [4], or else [0]."):
    return json.dumps({"analysis": analysis, "move": move})


@pytest.mark.parametrize("provider", PROVIDERS)
def test_each_provider_gets_the_moves_in_its_own_field(server, harness, board, provider):
    server.answer_in_turn(reply("[7]"))
    agent = harnesser.FilterAgent(server.model(provider), harness)
    assert agent(board) == "[7]"
    assert (agent.stats.calls, agent.stats.first_try, agent.stats.unconstrained) == (1, 1, 0)
    schema = schema_in(server.requests[0])
    assert list(schema["properties"]) == ["analysis", "move"]
    check = jsonschema.Draft202012Validator(schema).is_valid
    assert [f"[{it}]" for it in range(10) if check(json.loads(reply(f"[{it}]")))] == FREE


def test_a_server_that_refuses_the_field_is_asked_once_and_then_checked(server, harness, board):
    replies = iter(["I play [4].", "I play [5].", "I play [6]."])
    refusal = error("openai", 400, "Unknown parameter.", "invalid_request_error")
    server.answer = lambda it: refusal if "response_format" in it.body else next(replies)
    agent = harnesser.FilterAgent(server.model(), harness)
    assert [agent(board), agent(board)] == ["[5]", "[6]"]
    assert ["response_format" in it.body for it in server.requests] == [True, False, False, False]
    assert (agent.stats.unconstrained, agent.stats.illegal) == (2, 1)


def test_a_server_that_ignores_the_field_is_checked_all_the_same(server, harness, board):
    server.answer_in_turn(reply("[4]"), "[3]")
    agent = harnesser.FilterAgent(server.model(), harness)
    assert agent(board) == "[3]" and (agent.stats.unconstrained, agent.stats.illegal) == (1, 1)


MANY = """
legal_actions = lambda board: [f"[Bid {n}]" for n in range(int(board))]
propose_action = lambda board: "[Bid 0]"
is_legal_action = lambda board, action: action in legal_actions(board)
"""


def test_too_many_moves_are_not_sent_and_letter_case_may_change(server):
    agent = harnesser.FilterAgent(server.model(), harnesser.Harness(MANY, trusted=True))
    server.answer_in_turn(reply("[bid 999]"), "[Bid 1000]")
    assert (agent("1000"), agent.stats.unconstrained) == ("[Bid 999]", 0)
    assert (agent("1001"), agent.stats.unconstrained) == ("[Bid 1000]", 1)
    assert ["response_format" in it.body for it in server.requests] == [True, False]


@pytest.mark.parametrize(("most", "characters"), [(20, None), (100, 57)])
def test_reasoning_leaves_room_for_the_move(server, harness, board, most, characters):
    server.answer_in_turn(reply("[7]"))
    harnesser.FilterAgent(server.model("ollama", f"max_tokens={most}"), harness)(board)
    analysis = schema_in(server.requests[0])["properties"].get("analysis", {})
    assert analysis.get("maxLength") == characters


def test_a_setting_turns_it_off_and_the_arena_counts_that(server, harness):
    server.answer = lambda request: request.prompt.split("Your legal moves: ")[1][:3]
    agent = harnesser.FilterAgent(server.model("openai", "constrain=false"), harness)
    standings = harnesser.arena("tictactoe", [agent, "random"], matches=2)
    assert not any("response_format" in it.body for it in server.requests)
    assert max(it.unconstrained for it in standings.agents) == len(server.requests) > 0


@pytest.mark.parametrize("moves", [[], "[1]", [1], [str(it) for it in range(1001)]])
def test_choices_refuses_what_no_server_would_take(moves):
    with pytest.raises(harnesser.UsageError):
        harnesser.Choices(moves)
