"""Forging, and local models: with SmolLM2 for one round, and otherwise with random weights."""

import importlib.util
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import doors
import harnesser
import pytest
from scripted import current_code, file, run, start

SMOLLM = os.environ.get("HARNESSER_TEST_MODEL")
needs_extra = pytest.mark.skipif(not SMOLLM, reason="install the train extra, and use ./test")
GAME = f"{doors.__file__}:Doors"
SMALL = ["--tasks", 1, "--matches", 2, "--threads", 1, "--trust"]
TEMPLATE = "{% for it in messages %}<{{ it.role }}>{{ it.content }}{% endfor %}<assistant>"


@pytest.fixture(autouse=True)
def offline_on_one_thread(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="module")
def checker(tmp_path_factory):
    path = tmp_path_factory.mktemp("doors") / "checker.py"
    path.write_text(doors.CHECKER)
    return path


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The folder of a model with two small layers, and a token for each character."""
    import tokenizers
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    vocabulary = {text: at for at, text in enumerate(["<end>", *map(chr, range(9, 127))])}
    characters = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, []))
    characters.decoder = tokenizers.decoders.Fuse()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=characters, eos_token="<end>", chat_template=TEMPLATE
    ).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = transformers.LlamaConfig(
        vocab_size=len(vocabulary),
        num_hidden_layers=2,
        eos_token_id=0,
        initializer_range=0.2,
        **sizes,
    )
    torch.manual_seed(0)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return folder


def query(folder, sql):
    with closing(sqlite3.connect(folder / "run.db")) as database:
        return database.execute(sql).fetchall()


def examples_in(path):
    lines = [json.loads(line)["messages"] for line in Path(path).read_text().splitlines()]
    assert all([it["role"] for it in line] == ["user", "assistant"] for line in lines)
    return [(prompt["content"], reply["content"]) for prompt, reply in lines]


@pytest.mark.thorough
@needs_extra
def test_a_real_round_lowers_the_loss_and_its_adapter_reloads_with_peft(checker, tmp_path):
    import peft
    import torch
    import transformers

    model = ["--base-model", f"{SMOLLM},max_tokens=4", "--checker", checker]
    result = run(0, "forge", GAME, *model, *SMALL, "--rounds", 1, "--out", tmp_path)
    trainings = [it["training"] for it in result["survivors"]]
    assert [it["loss_after"] < it["loss_before"] for it in trainings] == [True, True]
    assert Path(result["adapter"]).parent == Path(result["harness"]).parent == tmp_path

    examples = examples_in(result["examples"])
    asked = {prompt for (prompt,) in query(tmp_path, "SELECT prompt FROM calls")}
    assert {prompt for prompt, _ in examples} <= asked

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOLLM)
    base = transformers.AutoModelForCausalLM.from_pretrained(SMOLLM, dtype=torch.float32)
    prompt, reply = examples[0]
    chat = [{"role": "user", "content": prompt}]
    text = tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
    written = torch.tensor(tokenizer.encode(reply + tokenizer.eos_token))
    tokens = torch.cat([torch.tensor(tokenizer.encode(text)), written])[None, :-1]

    def surprise(model):
        logits = model(tokens).logits[0, -len(written) :]
        return torch.nn.functional.cross_entropy(logits, written).item()

    with torch.no_grad():
        before = surprise(base)
        assert surprise(peft.PeftModel.from_pretrained(base, result["adapter"])) < before - 0.1


@pytest.fixture(scope="module")
def resumed(tiny, tmp_path_factory):
    """Two rounds, killed once the first adapter is trained, and what the folder held by then."""
    out = tmp_path_factory.mktemp("forged")
    command = ["forge", GAME, "--base-model", f"{tiny},max_tokens=4", *SMALL, "--rounds", 2]
    command += ["--learning-rate", 0.05, "--out", out]
    with start(*command) as process:
        while process.poll() is None and not (out / "run-1/round-1b").exists():
            time.sleep(0.01)
        process.kill()
    stages = query(out, "SELECT name, record FROM stages WHERE name != 'result'")
    trained = (out / "run-1/round-1a/adapter/adapter_model.safetensors").stat().st_mtime_ns
    return out, run(0, *command), stages, trained


@pytest.mark.thorough
@needs_extra
def test_a_killed_run_resumes_at_its_last_finished_stage(resumed):
    out, result, stages, trained = resumed
    names = [name for name, _ in stages]
    assert "round-1a: training" in names and "round 2: practice" not in names
    assert set(stages) < set(query(out, "SELECT name, record FROM stages"))
    assert (out / "run-1/round-1a/adapter/adapter_model.safetensors").stat().st_mtime_ns == trained
    assert not query(out, "SELECT 1 FROM calls GROUP BY iteration, round HAVING count(reply) > 1")
    assert (result["rounds"], result["is_finished"], result["warnings"]) == (2, True, [])


@pytest.mark.thorough
@needs_extra
def test_each_round_halves_eight_candidates_twice_on_fresh_tasks(resumed):
    out, result, *_ = resumed
    fates = [(it["out_in"], it["matches"]) for it in result["candidates"] if it["round"] == 2]
    assert fates == 4 * [("first heat", 1)] + 2 * [("second heat", 3)] + 2 * [(None, 3)]
    scores = [it["score"] for it in result["candidates"] if it["round"] == 2][4:]
    assert scores == sorted(scores)

    heats = "name LIKE '% heat' OR name LIKE '% rollouts' OR name LIKE '% practice'"
    seeds = []
    for (record,) in query(out, f"SELECT record FROM stages WHERE {heats}"):
        first, *others = [
            [it["attempt"]["task"]["seed"] for it in own] for own in json.loads(record)
        ]
        assert all(own == first for own in others)
        seeds += first
    matches = (out / "run-1/arena/matches.jsonl").read_text().splitlines()
    seeds += {json.loads(line)["seed"] for line in matches}
    assert len(seeds) == len(set(seeds)) == 2 + 2 * 9 + 2


@pytest.mark.thorough
@needs_extra
def test_an_adapter_holds_its_parents_and_adds_to_it(resumed):
    from safetensors.torch import load_file

    out, result, *_ = resumed

    def update(name, rank):
        """What the first `rank` directions of an adapter add to one weight."""
        folder = out / "run-1" / name / "adapter"
        config = json.loads((folder / "adapter_config.json").read_text())
        weights = load_file(folder / "adapter_model.safetensors")
        a, b = (weights[key].float() for key in sorted(weights)[:2])
        return config["lora_alpha"] / config["r"] * b[:, :rank] @ a[:rank]

    child = result["survivors"][-1]
    assert child["training"]["rank"] == 16
    inherited, whole = update(child["name"], 8), update(child["name"], 16)
    parent = update(child["parent"], 8)
    # It may be saved in half precision.
    assert (inherited - parent).norm() < 0.01 * parent.norm() < (whole - parent).norm()


@pytest.mark.thorough
@needs_extra
def test_the_comparison_has_every_agent_and_the_report_opens_again(resumed):
    out, result, *_ = resumed
    agents = {it["name"]: it for it in result["agents"]}
    assert list(agents) == [
        *["matched pair", "harness only", "mismatched pair"],
        *["adapter only", "base model", "random legal play"],
    ]
    assert (
        agents["base model"]["first_try_legal"]["mean"]
        == 0
        == agents["base model"]["reward"]["mean"]
    )
    assert agents["random legal play"]["first_try_legal"] is None
    for gain in result["gains"]:
        rewards = [agents[name]["reward"]["mean"] for name in ("matched pair", gain["over"])]
        assert gain["reward"]["mean"] == pytest.approx(rewards[0] - rewards[1])
    page = (out / "report.html").read_text()
    assert Path(harnesser.report(out)).read_text() == page and "out in the first heat" in page


@pytest.mark.thorough
@needs_extra
def test_a_later_command_takes_nothing_away(resumed, tiny, tmp_path):
    out = shutil.copytree(resumed[0], tmp_path / "copy")
    command = ["forge", GAME, *SMALL, "--learning-rate", 0.05, "--out", out, "--base-model"]
    late = run(1, *command, f"{tiny},max_tokens=4", "--time", 0.01)
    assert (late["rounds"], late["agents"]) == (2, resumed[1]["agents"])
    assert late["warnings"] == ["The run stopped before its end: the same command carries on."]
    assert "would replace the adapter" in run(2, *command, f"{tiny}+{out}/adapter")
    (out / "examples.jsonl").write_text("my own\n")
    assert "examples.jsonl was edited" in run(2, *command, tiny)
    assert (out / "examples.jsonl").read_text() == "my own\n"


@needs_extra
def test_a_changed_data_file_starts_a_new_run(tiny, tmp_path):
    game = shutil.copy(Path(__file__).with_name("tuned.py"), tmp_path)
    command = ["forge", f"{game}:Heap", "--base-model", tiny, *SMALL, "--time", 0.01]
    for most, runs in [(3, 1), (3, 1), (2, 2)]:
        (tmp_path / "rules.json").write_text(json.dumps({"most": most}))
        run(1, *command, "--out", tmp_path / "out")
        assert len(query(tmp_path / "out", "SELECT id FROM runs")) == runs


@pytest.mark.thorough
@needs_extra
def test_the_arena_plays_a_local_model_with_an_adapter(resumed, tiny, tmp_path):
    result = resumed[1]
    agents = [f"llm@{result['model']},threads=1", f"llm@hf:{tiny},max_tokens=4,threads=1"]
    run(0, "arena", GAME, *agents, "--matches", 1, "--out", tmp_path)
    matches = [json.loads(line) for line in (tmp_path / "matches.jsonl").read_text().splitlines()]
    assert len({match["turns"][0]["action"] for match in matches}) == 2


@pytest.mark.thorough
@needs_extra
def test_a_model_rewrites_from_the_brief_and_a_round_with_no_success_says_so(tiny, tmp_path):
    prompts = []

    def rewriter(prompt):
        prompts.append(prompt)
        return file(f"{current_code(prompt)}# version {len(prompts)}\n")

    checker = harnesser.Harness(doors.CHECKER)
    settings = {"tasks": 1, "matches": 2, "options": {"prize": 0}, "threads": 1, "trusted": True}
    result = harnesser.forge(
        doors.Doors,
        f"{tiny},max_tokens=2",
        tmp_path,
        1,
        model=rewriter,
        checker=checker,
        **settings,
    )
    assert len(prompts) == 7 and all(
        "2 in action" in it and "Work on action" in it for it in prompts
    )
    assert ["no successful rollout among its 7" in it for it in result.warnings] == [True, True]
    assert (result.is_finished, result.adapter_path) == (True, None)
    assert result.harness.source == result.harness_path.read_text()
    assert list(result.to_pandas()["name"]) == ["harness only", "base model", "random legal play"]
    assert isinstance(result.agent(), harnesser.VerifierAgent)


@needs_extra
def test_reusing_the_past_and_guessing_ahead_leave_replies_as_transformers_writes_them(tiny):
    import torch
    import transformers

    path = Path(__file__).parents[2] / "python/runtime/harnesser_model/writer.py"
    spec = importlib.util.spec_from_file_location("writer", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny, dtype=torch.float64)
    writer, passes = module.Writer(model, {0}), []
    model.register_forward_hook(lambda *_: passes.append(1))
    rules, costs = list(range(1, 60)), []
    for prompt in [rules, rules, [*rules, 7], [*rules, 8, 9], rules[:30], [5], rules]:
        expected = model.generate(torch.tensor([prompt]), max_new_tokens=20, do_sample=False)
        passes.clear()
        assert writer.write(prompt, 20, 0) == expected[0, len(prompt) :].tolist()
        costs.append(len(passes))
    assert costs[1] < costs[0] / 3


@pytest.mark.thorough
@needs_extra
def test_a_local_model_has_room_for_a_harness_and_its_thinking_can_be_turned_off(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "thinker")
    thought = "{% if enable_thinking is not false %}<think>{% endif %}"
    (folder / "chat_template.jinja").write_text(TEMPLATE + thought)
    usual = harnesser.Model(f"hf:{folder},context=400").ask("Go")
    brief = harnesser.Model(f"hf:{folder},max_tokens=1,enable_thinking=false").ask("Go")
    assert usual.input_tokens - brief.input_tokens == len("<think>")
    assert usual.ending == "text" or usual.output_tokens == 400 - usual.input_tokens


@pytest.mark.thorough
@needs_extra
def test_a_model_too_large_for_the_memory_is_refused_before_it_is_loaded(tiny, tmp_path):
    huge = shutil.copytree(tiny, tmp_path / "huge")
    config = json.loads((huge / "config.json").read_text()) | {"intermediate_size": 10**11}
    (huge / "config.json").write_text(json.dumps(config))
    message = run(2, "forge", GAME, "--base-model", huge, "--out", tmp_path / "out")
    assert "too little memory: its weights take" in message and "smaller model" in message


@pytest.mark.parametrize(
    ("torch", "expected"),
    [
        ("import no_such_module", "run `pip install 'harnesser[train]'`"),
        ("raise MemoryError", "there is too little memory"),
        ("import os; os.kill(os.getpid(), 9)", "killed, most likely because there is too little"),
    ],
)
def test_a_missing_extra_and_a_lack_of_memory_are_named(torch, expected, tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text(torch)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert expected in run(2, "forge", "nim", "--base-model", "any", "--out", tmp_path / "out")
    with pytest.raises(harnesser.ModelError) as failure:
        harnesser.Model("hf:any").ask("Your move?")
    assert expected in str(failure.value)


@pytest.mark.parametrize(
    ("base_model", "settings", "expected"),
    [
        ("", {}, "name a Hugging Face model"),
        ("openai:big", {}, "only a Hugging Face model can be trained"),
        ("any+nowhere", {}, "nowhere is not a PEFT adapter's folder"),
        ("any,top_p=1", {}, "this model takes only"),
        ("any", {"rounds": 0}, "rounds must be"),
        ("any", {"learning_rate": 2}, "between 0 and 1"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(base_model, settings, expected, tmp_path):
    with pytest.raises(harnesser.UsageError, match=expected):
        harnesser.forge("nim", base_model, tmp_path / "out", **settings)
    assert not (tmp_path / "out").exists()
