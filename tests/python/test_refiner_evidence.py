"""What the model refiner is told, and may ask. The replies are fixtures."""

import re

import harnesser
from scripted import ACCEPTS_TAKEN, ALWAYS_FOUR, PROSE, RIGHT, TRUTH, current_code, failures, file
from test_model_refiner import Primes, synthesize


def positions(prompt):
    """Each board of the prompt's middle, and its rulings."""
    pattern = r"# Position \d+\n.*?```text\n(.*?)\n```\n\nThere the game.*?```text\n(.*?)\n```"
    return [(board, lines.splitlines()) for board, lines in re.findall(pattern, prompt, re.S)]


def scripted(*replies):
    """A model that gives these in turn and then the last, and the list of its prompts."""
    prompts = []

    def model(prompt):
        prompts.append(prompt)
        return replies[min(len(prompts), len(replies)) - 1]

    return model, prompts


def test_the_first_prompt_has_true_rulings_from_the_middle_of_a_game():
    model, prompts = scripted(file(RIGHT))
    synthesize(model)
    outcomes = set()
    for board, rulings in positions(prompts[0]):
        assert " played [" in board
        for action, outcome in (
            re.match(r"(.*) is (accepted|refused)", it).groups() for it in rulings
        ):
            assert TRUTH["is_legal_action"](board, action) == (outcome == "accepted")
            outcomes.add(outcome)
    assert outcomes == {"accepted", "refused"}


def test_no_prompt_is_sent_twice_and_each_tells_of_the_earlier_attempts():
    model, prompts = scripted("Intent: accept all\n" + file(ALWAYS_FOUR), PROSE)
    synthesize(model, iterations=4)
    assert len(set(prompts)) == len(prompts) == 13
    assert re.search(r"\(a whole file: accept all\) scored 0\.\d+ of 1, with .* false", prompts[1])
    assert prompts[-1].count("came to nothing: the reply holds no code") == 2


def test_failures_with_one_cause_are_shown_together_and_briefly():
    model, prompts = scripted(file(ACCEPTS_TAKEN), file(RIGHT))
    synthesize(model)
    causes = [(it.what, re.sub(r"\d", "", it.feedback)) for it in failures(prompts[1])]
    assert 0 < len(causes) <= 2 * len(set(causes)) and "seem to have one cause" in prompts[1]


def test_the_model_may_ask_the_game_and_a_replay_repeats_that(tmp_path):
    asked = [f"ASK position 2: [{cell}]" for cell in range(10)] + ["ASK failure 1: [0]"]
    model, prompts = scripted("\n".join(asked), file(RIGHT))
    run = synthesize(model, out=tmp_path / "run")
    assert (run.status, run.iterations, run.model_calls) == ("exact", 1, 2)
    answers = re.findall(r"^position 2: (\S+) is (\w+)", prompts[1], re.M)
    board = positions(prompts[0])[1][0]
    truth = [TRUTH["is_legal_action"](board, f"[{cell}]") for cell in range(10)]
    assert [it[1] == "accepted" for it in answers] == truth
    assert "failure 1: there is no such board" in prompts[1] and "be used" not in prompts[1]
    silent = synthesize(scripted(file(RIGHT))[0], out=tmp_path / "silent")
    assert run.environment_calls >= silent.environment_calls + len(answers)
    again = harnesser.synthesize("tictactoe", refiner="llm", replay=tmp_path / "run", trusted=True)
    assert (again.harness.source, again.model_calls) == (RIGHT, 2)


def test_questions_without_end_use_up_one_refinement():
    model, prompts = scripted("ASK position 1: [0]")
    assert synthesize(model, iterations=1).failed_iterations == 1
    assert ["you may first ask" in it for it in prompts] == [True] * 3 + [False] * 4


def test_the_papers_prompt_has_none_of_this():
    model, prompts = scripted("ASK position 1: [0]")
    synthesize(model, paper=True, iterations=2)
    assert prompts[0] == prompts[1] and not re.search("Position|ASK|attempt", prompts[0])


def test_a_far_off_rule_is_left_out_and_the_readers_still_run():
    model, prompts = scripted(PROSE)
    synthesize(model, Primes, refiner="auto", iterations=2)
    code = current_code(prompts[0])
    assert "no rule yet" in prompts[0] and "why_illegal" not in code and not failures(prompts[0])
    exec(code, outline := {})
    board = "Name a lamp, as in [2].\nCode: 123"
    assert outline["is_legal_action"](board, "[1]") and not outline["is_legal_action"](board, "x")
    assert "123" in str(outline["facts"](board))
