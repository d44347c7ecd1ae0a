"""Strings to put to a game whose syntax is not known yet."""

import re

NONSENSE = ("[qzx]", "qzx", "[qzx qzx]", "qzx qzx", "[qzx, qzx]")
BLANKS = ("", "[]")
COMMON_ACTIONS = ("0", "1", "a1", "0 0", "1 1", "0,0", "a1 a2", "a1a2", "0 0 0 1", "up", "pass")
QUOTED = re.compile(r"\[[^][\n]{1,40}\]|(?<=['\"`])[^'\"`\n]{1,40}(?=['\"`])")
TOKEN = re.compile(r"\d+|[^\W\d]+")
#: Words taken from each end of the text, where the rules and the latest news are.
WORDS = 200


def guesses(text: str) -> list[str]:
    """Strings that may be actions, likeliest first."""
    words = text.split()
    words[WORDS:-WORDS] = []
    phrases = (" ".join(words[at : at + n]) for n in (1, 2, 3, 4) for at in range(len(words)))
    actions = [*QUOTED.findall(text), *COMMON_ACTIONS, *(f"[{a}]" for a in COMMON_ACTIONS)]
    actions += [phrase.strip(".,;:()") for phrase in phrases]
    return list(dict.fromkeys(actions))


def altered(text: str, fillers: list[str]) -> list[str]:
    """The text's examples, with each word or number in turn replaced by each filler."""
    actions = (
        example[: token.start()] + filler + example[token.end() :]
        for example in QUOTED.findall(text)
        for token in TOKEN.finditer(example)
        for filler in fillers
    )
    return list(dict.fromkeys(actions))
