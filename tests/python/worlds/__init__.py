"""A seeded generator of small environments, whose rule and rendering are drawn independently.

Variant N is one fixed game, and an episode's seed picks the objects and their state. `game.py` is
the entry point. The vocabularies and renderings are model-written.
"""
