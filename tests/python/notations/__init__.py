"""A seeded generator of notations, to test that actions are learned however they are written.

Variant N is one fixed game whose text states its whole notation. The rules are simple on purpose.
`game.py` is the entry point.
"""
