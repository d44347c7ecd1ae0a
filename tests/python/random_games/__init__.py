"""A seeded generator of games, to test synthesis on rules that it was not written for.

Variant N is one fixed game. Its rules, its drawing and its notation come from separate random
streams, and an episode's seed only picks the opening position. `game.py` is the entry point.
"""
