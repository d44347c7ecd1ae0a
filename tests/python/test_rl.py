"""A checker as a reward and as a mask."""

import pickle
import random

import harnesser
import pytest
from gymnasium.utils.env_checker import check_env
from harnesser.gym import MaskedEnv
from scripted import RIGHT


def test_the_reward_takes_each_form_that_trl_passes(board):
    reward = pickle.loads(pickle.dumps(harnesser.legality_reward(harnesser.Harness(RIGHT, True))))
    replies = ["I play [0].", "I play [4].", "[0] is weak.", ""]
    wanted, count = [1.0, 0.0, 0.0, 0.0], len(replies)
    assert reward(prompts=[board] * count, completions=replies, trainer_state=None) == wanted
    chat = [{"role": "system", "content": "Play well."}, {"role": "user", "content": board}]
    answers = [[{"role": "assistant", "content": [{"type": "text", "text": it}]}] for it in replies]
    assert reward([chat] * count, answers) == wanted
    assert reward(["Your move?"] * count, replies, board=[board] * count) == wanted
    assert reward.__name__ == "legality"


def test_the_reward_does_not_pass_another_games_text_for_an_illegal_move(board):
    reward = harnesser.legality_reward(harnesser.synthesize("nim"))
    with pytest.raises(harnesser.HarnessError, match="cannot read"):
        reward([board], ["[0 1]"])


@pytest.mark.parametrize(("game", "seat"), [("othello", 1), ("breakthrough", 1), ("2048", 0)])
def test_the_mask_is_the_games_own_list(game, seat):
    run, rng, rewards = harnesser.synthesize(game), random.Random(0), set()
    env = MaskedEnv(game, run, seat=seat)
    assert env.actions == MaskedEnv(game, harnesser.Harness(run.harness.source, True)).actions
    check_env(env, skip_render_check=True)
    for seed in range(4):
        board, _ = env.reset(seed=seed)
        done = False
        while not done:
            allowed = env.action_masks().nonzero()[0].tolist()
            if env.game.legal_actions() != ["[pass]"]:
                named = {env.actions[it].lower() for it in allowed}
                assert named == {it.lower() for it in env.game.legal_actions()}
                for refused in (~env.action_masks()).nonzero()[0][:1]:
                    same, *_, info = env.step(refused)
                    assert same == board and info["invalid_move"]
            board, reward, done, _, _ = env.step(rng.choice(allowed))
        assert reward == env.game.close()[0][seat]
        rewards.add(reward)
    assert rewards != {0}


def test_a_harness_with_no_list_of_all_actions_needs_one():
    harness = harnesser.Harness(RIGHT, trusted=True)
    with pytest.raises(harnesser.UsageError, match="pass one as `actions`"):
        MaskedEnv("tictactoe", harness)
    env = MaskedEnv("tictactoe", harness, actions=[f"[{it}]" for it in range(9)], seat=1)
    assert env.reset(seed=0)[1]["action_mask"].sum() == 8
