"""Logs of random play, as a user would record them."""

import json
import random

import harnesser


def positions(name, seed=0, **options):
    """Without end: an episode's number, a position's text and list, and the move played there."""
    game, rng = harnesser.make(name, **options), random.Random(seed)
    for episode in range(10**9):
        game.reset(game.num_players, seed=episode)
        done = False
        while not done:
            text, legal = game.get_observation()[1], game.legal_actions()
            yield episode, text, legal, (move := rng.choice(legal))
            done, _ = game.step(move)


def with_lists(name, count, **options):
    rows = zip(range(count), positions(name, **options), strict=False)
    return [{"observation": text, "legal_actions": legal} for _, (_, text, legal, _) in rows]


def with_tries(name, count, actions):
    """One action a position, drawn from `actions` and not the one that was then played."""
    rng, rows = random.Random(1), []
    for _, (_, text, legal, _) in zip(range(count), positions(name), strict=False):
        action = rng.choice(actions)
        rows.append({"observation": text, "action": action, "legal": action in legal})
    return rows


def as_played(name, count):
    rows = zip(range(count), positions(name), strict=False)
    return [
        {"episode": episode, "observation": text, "action": move, "legal": True}
        for _, (episode, text, _, move) in rows
    ]


def save(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path
