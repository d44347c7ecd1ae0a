"""The kinds of value that an argument can take, each with the words that state it."""

import itertools
import re

from notations.grammar import Value

#: Labelled lines that hold a number, with the most that each can be.
AMOUNTS = {"Coins": 30, "Energy": 9, "Supplies left": 15, "Budget": 120, "Fuel": 50}
#: Labelled lines that hold a list, with all that each can hold.
LISTS = {
    "Hand": [rank + suit for rank in "23456789TJQK" for suit in "CDHS"],
    "Bag": ["rope", "lamp", "key", "map", "flask", "chalk", "bell", "net", "spade", "wire"],
    "Open crates": [f"c{n}" for n in range(1, 15)],
    "Guests": ["Ada", "Boris", "Chen", "Dara", "Emil", "Fay", "Gus", "Hana", "Ivo"],
    "Tickets": [f"T{n}" for n in range(100, 1000)],
}
WORDS = [
    ["red", "green", "blue", "yellow", "white", "black"],
    ["north", "south", "east", "west", "up", "down"],
    ["wood", "clay", "ore", "wool", "grain", "salt"],
    ["LOW", "MID", "HIGH", "MAX", "OFF", "AUTO"],
    ["Oslo", "Lima", "Cairo", "Perth", "Quito", "Delhi"],
]
NAMES = {
    "whole": ["amount", "count", "size", "level", "number", "units"],
    "signed": ["offset", "change", "shift", "delta", "tilt", "bias"],
    "decimal": ["price", "rate", "weight", "dose", "depth", "share"],
    "cell": ["cell", "square", "spot", "seat", "plot", "berth"],
    "string": ["code", "pattern", "sequence", "signal", "tag", "motif"],
    "word": ["kind", "choice", "option", "setting", "type", "sort"],
    "item": ["item", "target", "entry", "thing", "object", "pick"],
}
WHOLE = "(?:0|[1-9][0-9]*)"


def either(words, last="or"):
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def _span(rng, low, high):
    wordings = ["from {} to {}", "between {} and {} inclusive", "of at least {} and at most {}"]
    return rng.choice(wordings).format(low, high)


def _spelt_as(values, any_case):
    usual = {it.lower(): it for it in values} if any_case else {}
    return lambda text: usual.get(text.lower(), text)


def _number(name, phrase, pattern, values, spell=str):
    return Value(
        name, phrase, re.compile(pattern), lambda _: values, spell, True, frozenset(values)
    )


def _text(name, phrase, pattern, values, any_case):
    spell, fixed = _spelt_as(values, any_case), frozenset(values)
    return Value(name, phrase, re.compile(pattern), lambda _: values, spell, fixed=fixed)


def whole(rng, name, any_case, labels):
    low, noun = rng.choice([0, 1, 1]), rng.choice(["a whole number", "an integer"])
    numbers = [str(n) for n in range(121)]
    if rng.random() < 0.5:
        high = rng.choice([3, 5, 6, 9, 12, 20, 50, 100])
        return _number(name, f"{noun} {_span(rng, low, high)}", WHOLE, numbers[low : high + 1])
    labels.append(label := rng.choice(list(AMOUNTS)))
    limit = rng.choice([f"your {label.lower()}", f"the number shown after {label}"])
    phrase = f"{noun} from {low} up to {limit}"
    return Value(
        name, phrase, re.compile(WHOLE), lambda it: numbers[low : it[label] + 1], str, True
    )


def signed(rng, name, any_case, labels):
    low, high = -rng.choice([2, 3, 5, 10, 25]), rng.choice([2, 3, 5, 10, 25])
    if rng.random() < 0.3:
        phrase = f"a whole number {_span(rng, low, f'+{high}')}, never zero, always with its sign"
        # As text, because JSON's numbers take no plus sign.
        values = [f"{n:+}" for n in range(low, high + 1) if n]
        return _text(name, phrase, f"[+-]{WHOLE}", values, any_case)
    phrase = f"a whole number {_span(rng, low, high)}"
    return _number(name, phrase, f"-?{WHOLE}", [str(n) for n in range(low, high + 1)])


def decimal(rng, name, any_case, labels):
    places, high = rng.choice([(1, 1), (1, 5), (1, 10), (1, 20), (2, 1), (2, 3)])
    steps = [n / 10**places for n in range(high * 10**places + 1)]
    digits = ["one decimal place", "two decimal places"][places - 1]
    if rng.random() < 0.5:
        values = [f"{it:.{places}f}" for it in steps]
        phrase = f"a number {_span(rng, values[0], values[-1])} with exactly {digits}"
        return _number(name, phrase, rf"{WHOLE}\.[0-9]{{{places}}}", values)
    phrase = f"a number {_span(rng, 0, high)}, whole or with up to {digits}"
    pattern = rf"{WHOLE}(?:\.[0-9]{{1,{places}}})?"
    return _number(name, phrase, pattern, [f"{it:g}" for it in steps], lambda it: f"{float(it):g}")


def cell(rng, name, any_case, labels):
    letters = rng.choice(["ABCDEFGH", "abcdefgh"])[: rng.randint(3, 8)]
    rows = rng.choice([3, 4, 5, 8, 12])
    values = [f"{letter}{row}" for letter in letters for row in range(1, rows + 1)]
    phrase = rng.choice(
        [
            f"a letter from {letters[0]} to {letters[-1]} joined to a number from 1 to {rows}, "
            f"like {rng.choice(values)}",
            f"a column letter and a row number, from {values[0]} to {values[-1]}",
        ]
    )
    return _text(name, phrase, "[A-Za-z][0-9]+", values, any_case)


def string(rng, name, any_case, labels):
    alphabet = rng.choice(["ACGT", "01", "RGBY", "UDLR", "xyz", "XO", "1234"])
    length = rng.randint(3, 5)
    values = ["".join(it) for it in itertools.product(alphabet, repeat=length)]
    size = rng.choice([length, ["three", "four", "five"][length - 3]])
    phrase = rng.choice(
        [
            f"a string of {size} characters, each {either(alphabet)}",
            f"exactly {size} symbols out of {either(alphabet, 'and')}, with nothing between them",
        ]
    )
    return _text(name, phrase, "[A-Za-z0-9]+", values, any_case)


def word(rng, name, any_case, labels):
    values = rng.choice(WORDS)[: rng.randint(3, 6)]
    phrase = rng.choice([f"one of {either(values)}", f"a word out of {', '.join(values)}"])
    return _text(name, phrase, "[A-Za-z]+", values, any_case)


def item(rng, name, any_case, labels):
    labels.append(label := rng.choice(list(LISTS)))
    phrase = rng.choice([f"an entry listed under {label}", f"something from the {label} line"])
    spell = _spelt_as(LISTS[label], any_case)
    return Value(name, phrase, re.compile("[A-Za-z0-9]+"), lambda shown: shown[label], spell)


#: Each adds to `labels` the line that its value depends on, if any.
KINDS = {it.__name__: it for it in (whole, signed, decimal, cell, string, word, item)}


def deal(rng, labels):
    """What the labelled lines hold for one turn."""
    return {
        label: rng.randint(3, AMOUNTS[label])
        if label in AMOUNTS
        else rng.sample(LISTS[label], rng.randint(3, 6))
        for label in labels
    }
