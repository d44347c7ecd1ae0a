"""The guard, around real TextArena environments."""

import random

import harnesser
import pytest
import scripted
import textarena

HARNESS = harnesser.Harness(scripted.RIGHT, trusted=True)


def guarded(harness=HARNESS, game="TicTacToe-v0", **settings):
    guard = harnesser.Guard(textarena.make(game), harness, **settings)
    guard.reset(num_players=2, seed=0)
    return guard


def test_no_illegal_move_reaches_the_game_whatever_the_agent_says(monkeypatch):
    refusals, luck = [], random.Random(0)
    monkeypatch.setattr(
        textarena.TwoPlayerState, "set_invalid_move", lambda _, reason: refusals.append(reason)
    )
    sayings = ["[{}]", "{}", "Not [9] but [{}]", "[{}] or [-1]", "I give up {}{}", "", "[GAME]"]
    guard = guarded(seed=0)
    for _ in range(10):
        guard.reset(num_players=2)
        while not guard.step(luck.choice(sayings).format(luck.randrange(12), "?"))[0]:
            pass
        assert sum(guard.close()[0].values()) == 0
    assert not refusals and guard.blocked > guard.fallbacks > 0
    guard.env.reset(num_players=2)
    guard.env.step("[9]")
    assert refusals


def test_a_blocked_move_gets_a_warning_and_then_the_harness_moves():
    guard = guarded(tries=2)
    assert guard.step("Let me see. [7]? No, my move is [4].") == (False, {})
    player, board = guard.get_observation()
    assert player == guard.state.current_player_id == 1 and "Let me see" not in board
    assert guard.step("[4]") == (False, {"invalid_move": '"[4]" is not a legal move.'})
    assert guard.get_observation() == (1, f'{board}\n[GAME] "[4]" is not a legal move. Try again.')
    played = guard.step("pass")[1]["guard_played"]
    player, board = guard.get_observation()
    assert player == 0 and f"[Player 1] {played}" in board and "Try again" not in board


def test_a_guard_sends_nothing_that_its_harness_rejects():
    never = harnesser.Harness(scripted.ALWAYS_FOUR.replace("True", "False"), trusted=True)
    guard = guarded(never, tries=1)
    with pytest.raises(harnesser.HarnessError, match="rejects its own proposals"):
        guard.step("[4]")
    assert guard.state.turn == 0
    with pytest.raises(harnesser.UsageError, match="-raw"):
        guarded(game="TicTacToe-v0-raw").step("[4]")
