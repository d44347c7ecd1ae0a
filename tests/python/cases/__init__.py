"""Small games to learn, each in the shape of a user's own.

`allows` is a game's true rule and `oracle` gives legal actions, all of them or a sample. Both are
for tests, never for the learner.
"""
