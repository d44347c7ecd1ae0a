"""Agents in TextArena's own play loop. The models here are scripts."""

import random
import re
from collections import Counter

import harnesser
import pytest
import textarena
from harnesser import AgentStats, FilterAgent, Harness, ModelAgent, PolicyAgent, VerifierAgent
from model_server import error, success
from scripted import ALWAYS_FOUR, PROSE, RIGHT

HARNESS = Harness(RIGHT, trusted=True)


def after(*cells):
    """What TextArena shows once these cells are taken."""
    game = textarena.make("TicTacToe-v0")
    game.reset(num_players=2)
    for cell in cells:
        game.get_observation()
        game.step(f"[{cell}]")
    return game.get_observation()[1]


def script(*replies):
    def model(prompt):
        model.prompts.append(prompt)
        return replies[min(len(model.prompts), len(replies)) - 1]

    model.prompts = []
    return model


@pytest.mark.parametrize("kind", [VerifierAgent, FilterAgent])
def test_a_model_that_only_knows_one_move_finishes_its_games_legally(kind):
    agent = kind(script("The centre, [4], of course."), HARNESS, seed=0)
    agents = [textarena.core.AgentWrapper(agent), PolicyAgent(HARNESS, seed=0)]
    for seed in range(5):
        game, done = textarena.make("TicTacToe-v0"), False
        game.reset(num_players=2, seed=seed)
        luck = random.getstate()
        while not done:
            player, observation = game.get_observation()
            assert "invalid" not in observation
            done, _ = game.step(agents[player](observation))
        assert random.getstate() == luck
    stats = agent.stats
    assert stats.chosen == stats.first_try == 5 and stats.retries == 2 * stats.fallbacks > 0
    assert stats.moves == stats.chosen + stats.fallbacks + stats.forced


@pytest.mark.parametrize(
    "reply",
    [
        "[Player 0] took [4]. I nearly played [1], but no: [7]. Over to you, [Player 0]",
        "<think>[1]?</think>**Move:** 7",
        "My move is `[7]`, which beats [1].",
        "7",
    ],
)
def test_the_move_is_taken_from_a_chatty_reply(reply):
    assert VerifierAgent(script(reply), HARNESS, tries=1)(after(4)) == "[7]"


def test_a_speakers_tag_is_no_move_even_in_the_form_of_one():
    words = Harness(ALWAYS_FOUR.replace("True", 'action == "[call]"').replace("4", "fold"), True)
    assert VerifierAgent(script("[call]\n[GAME] Next"), words)("\n[GAME] Call?") == "[call]"


def test_an_illegal_move_gets_a_warning_and_is_not_swapped_for_one_only_weighed():
    model = script("Not [1]. I play [4]", PROSE, "[2]")
    agent = VerifierAgent(model, HARNESS)
    assert agent(after(4)) == "[2]"
    assert ["[4] is not a legal move" in prompt for prompt in model.prompts] == [False, True, True]
    assert "held no move" in model.prompts[2]
    assert agent.stats == AgentStats(
        moves=1, chosen=1, retries=2, calls=3, tokens=agent.stats.tokens, no_move=1, illegal=1
    )


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        ('[2] is weak. {"move": 4}', "[4]"),
        ("I have 3 options, hmm.", None),
        ("Not [0], because then they win. I'll take the bottom right.", None),
        ("<reasoning>try <answer>1</answer></reasoning><answer>5</answer>", "[5]"),
        ("**Move: 7**", "[7]"),
        ("Final Answer: 8", "[8]"),
    ],
)
def test_agents_guards_and_the_arena_read_a_reply_as_extract_action_does(reply, move):
    assert harnesser.extract_action(reply, after(4), HARNESS) == move
    expected = {None: (1, 0), "[4]": (0, 1)}.get(move, (0, 0))
    agent = VerifierAgent(script(reply), HARNESS, tries=1)
    assert agent(after(4)) == move or agent.stats.fallbacks == sum(expected) == 1
    assert (agent.stats.no_move, agent.stats.illegal) == expected

    guard = harnesser.Guard(textarena.make("TicTacToe-v0"), HARNESS)
    guard.reset(num_players=2)
    guard.step("[4]")
    guard.step(reply)
    assert (guard.no_move, guard.illegal) == expected

    played = harnesser.arena("tictactoe", [agent], matches=2).agents[0]
    assert played.no_move == (0 if move else played.moves)
    assert played.illegal_tries == played.fallbacks - played.no_move


def test_a_reply_that_was_cut_off_holds_no_move(server):
    cut = success("openai", "I play [1]")
    cut["choices"][0]["finish_reason"] = "length"
    server.answer_in_turn(cut, "[7]", cut)
    agent = VerifierAgent(server.model(), HARNESS)
    assert agent(after(4)) == "[7]" and "cut off" in server.prompts[1]
    assert (agent.stats.cut_off, agent.stats.no_move, agent.stats.first_try) == (1, 0, 0)
    assert ModelAgent(server.model())(after(4)) == ""
    result = harnesser.arena("tictactoe", [agent], matches=2)
    assert result.agents[0].cut_off == 3 * result.agents[0].moves and "`max_tokens`" in str(result)


@pytest.mark.parametrize("lists", [True, False])
def test_a_fallback_is_random_unless_the_policy_is_asked_for(lists):
    code = RIGHT + '\ndef propose_action(board): return "[8]"\n' + "del legal_actions" * (not lists)
    policy = Harness(code, trusted=True)

    def moves(**settings):
        agent = VerifierAgent(script(PROSE), policy, tries=1, seed=0, **settings)
        guard = harnesser.Guard(textarena.make("TicTacToe-v0"), policy, tries=1, seed=0, **settings)
        for _ in range(40):
            guard.reset(num_players=2)
            guard.step("[4]")
            yield from [agent(after(4)), guard.step(PROSE)[1]["guard_played"]]

    counts = Counter(moves())
    assert set(counts) == {f"[{cell}]" for cell in "01235678"} and max(counts.values()) < 25
    assert set(moves(fallback="policy")) == {"[8]"}


def test_a_filter_shows_the_moves_and_asks_nothing_when_there_is_one():
    model = script("[8]")
    agent = FilterAgent(model, HARNESS)
    assert agent(after(0, 1, 2, 4, 3, 5)) == "[8]" and "moves: [6], [7], [8]\n" in model.prompts[0]
    assert agent(after(0, 1, 2, 4, 3, 5, 7, 8)) == "[6]"
    assert (agent.stats.calls, agent.stats.forced) == (1, 1)
    with pytest.raises(harnesser.HarnessError, match="needs legal_actions"):
        FilterAgent(model, Harness(ALWAYS_FOUR, trusted=True))


def test_the_bare_model_is_not_helped(server):
    server.answer_in_turn("<think>Hm.</think> I play [4]")
    agent = ModelAgent(server.model())
    assert (agent(after(4)), agent.stats.tokens) == ("I play [4]", 1000)


def test_a_long_history_keeps_its_rules_and_its_last_board(server):
    overflow = error("openai", 400, "too long", "context_length_exceeded")
    server.answer = lambda request: overflow if len(request.prompt) > 3000 else "[7]"
    board = after(4).replace("[Player 0] [4]", "[Player 0] " + "Hmm.\n" * 5000)
    agent = VerifierAgent(server.model(), HARNESS)
    assert agent(board) == "[7]"
    assert re.search(r"You are Player 1.*left out.* 3 \| O \| 5", server.prompts[-1], re.S)
    asked = len(server.requests)
    assert agent(board) == "[7]" and len(server.requests) == asked + 1


def test_a_model_that_fails_is_an_error_and_never_a_fallback(server):
    server.answer_in_turn(error("openai", 503, "down"))
    with pytest.raises(harnesser.ModelError, match="down"):
        VerifierAgent(server.model("openai", "retries=0"), HARNESS)(after())
    with pytest.raises(ZeroDivisionError):
        VerifierAgent(lambda prompt: 1 / 0, HARNESS)(after())
    with pytest.raises(TypeError, match="must return str, not NoneType"):
        VerifierAgent(print, HARNESS)(after())
    with pytest.raises(harnesser.UsageError, match="-raw"):
        PolicyAgent(HARNESS)([(-1, "a message")])
