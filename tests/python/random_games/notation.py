"""How a move's words become an action, and how much leeway a player gets."""

import re

from .rules import flags

BY_EXAMPLE = [
    "Example move: {example}",
    "Answer with your move, e.g. {example}",
    "A move looks like '{example}'.",
    'For instance, you could send "{example}" (if the rules allow it).',
]
BY_PLACEHOLDER = [
    "Format: {placeholder}",
    "Submit your move as '{placeholder}'.",
    "Type `{placeholder}` to play.",
]
BY_BOTH = [
    "Moves are written {placeholder}, for example {example}.",
    "Input: {placeholder}\nExample: {example}",
    "Use the form '{placeholder}' (such as '{example}').",
]
BY_NAME = ["To {purpose}, send {action}", "- '{action}': {purpose}", "Say `{action}` to {purpose}."]


class Notation:
    def __init__(self, rng, rules):
        self.words = rules.words
        self.brackets = rng.random() < 0.65
        self.any_case = rng.random() < 0.6
        self.any_spacing = rng.random() < 0.5
        self.in_prose = self.brackets and rng.random() < 0.7
        self.moves = {self._fold(words): move for move, words in self.words.items()}
        self.lesson = self._lesson(rng, rules)

    def write(self, move):
        return self._wrap(self.words[move])

    def read(self, action):
        """The move that the action names, or None."""
        if not self.brackets:
            return self.moves.get(self._fold(action.strip()))
        find = re.search if self.in_prose else re.fullmatch
        match = find(r"\[([^\[\]]*)\]", action.strip())
        return self.moves.get(self._fold(match[1])) if match else None

    def describe(self):
        first = self.write(next(iter(self.words)))
        return flags(
            repr(first),
            any_case=self.any_case,
            any_spacing=self.any_spacing,
            in_prose=self.in_prose,
        )

    def _wrap(self, words):
        return f"[{words}]" if self.brackets else words

    def _fold(self, words):
        if self.any_spacing:
            words = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(words.split()))
        return words.lower() if self.any_case else words

    def _lesson(self, rng, rules):
        lines, by_name = [], rng.choice(BY_NAME)
        if rules.placeholder:
            example = rng.choice([move for move in self.words if move not in rules.named])
            sentence = rng.choice(BY_EXAMPLE + BY_PLACEHOLDER + BY_BOTH)
            placeholder = self._wrap(rules.placeholder)
            lines.append(sentence.format(example=self.write(example), placeholder=placeholder))
        for move, purpose in rules.named.items():
            lines.append(by_name.format(action=self.write(move), purpose=purpose))
        return "\n".join(lines)
