"""Draws one notation, and the text that states it."""

import functools
import re
from random import Random

from notations import values
from notations.grammar import Chain, Literal, Option, Repetition

DELIMITERS = {
    "none": ("", ""),
    "square": ("[", "]"),
    "round": ("(", ")"),
    "curly": ("{", "}"),
    "boxed": ("\\boxed{", "}"),
    "tags": ("<answer>", "</answer>"),
    "prefix": ("ACTION: ", ""),
    "call": ("(", ")"),
    "json": ("{", "}"),
}
VERBS = ["take", "place", "bid", "send", "mark", "swap", "load", "tune", "build", "rest", "scan"]
SEPARATORS = [" ", " ", " ", ", ", ", ", ",", "-", ":", " to ", " -> ", "; "]
JOINERS = {
    " ": "spaces",
    ",": "commas with no space",
    ", ": "a comma and a space",
    "+": "plus signs",
    "/": "slashes",
    " and ": "the word and",
}
#: The last is the bare name, which in JSON could not be told from a key.
PLACEHOLDERS = ["<{}>".format, "{{{}}}".format, str.upper, str]


class Variant:
    """`forms` are the kinds of action, `rules` their description, and `features` what was drawn."""

    def __init__(self, number):
        self.rng = rng = Random(f"notation {number}")
        self.delimiters = rng.choice(list(DELIMITERS))
        self.is_json = self.delimiters == "json"
        self.any_case, self.any_spacing = rng.random() < 0.4, rng.random() < 0.4
        self.explains_refusals = rng.random() < 0.5
        self.shown_by = rng.choice(["example", "template", "both"])
        self.placeholder = rng.choice(PLACEHOLDERS[:-1] if self.is_json else PLACEHOLDERS)
        self.list_separator = rng.choice([", ", " "])
        self.separator = rng.choice(
            {"json": [", "], "call": [", ", ", ", ","]}.get(self.delimiters, SEPARATORS)
        )
        self.verb_key = rng.choice(["action", "name", "tool"])
        verbs = rng.sample(VERBS, rng.randint(int(self.delimiters == "call"), 3))
        verbs = list(map(rng.choice([str, str, str, str.upper, str.title]), verbs))
        self.labels, self.kinds = [], set()
        # With fewer than two verbs, no argument would leave nothing to choose.
        counts = [rng.choice([0, 1, 1, 2, 2, 3][len(verbs) < 2 :]) for _ in verbs or [""]]
        drawn = [self.form(*it) for it in zip(verbs or [""], counts, strict=True)]
        self.labels = list(dict.fromkeys(self.labels))
        self.forms = [form for form, _ in drawn]
        self.rules = self.describe(drawn)
        self.features = {
            "delimiters": self.delimiters,
            "verbs": str(len(verbs)),
            "most_arguments": str(max(counts)),
            "separator": repr(self.separator) if max(counts) > 1 else "unused",
            "kinds": " ".join(sorted(self.kinds)) or "none",
            "case": "lenient" if self.any_case else "strict",
            "spacing": "lenient" if self.any_spacing else "strict",
            "refusals": "several" if self.explains_refusals else "one",
            "shown_by": self.shown_by,
        }

    def literal(self, text, before=False, after=False):
        """Lenient spacing allows blanks `before` and `after`, and needs them only beside a word."""
        pattern, core = re.escape(text), text.strip()
        if self.any_spacing and (before or after):
            blanks = r"\s+" if not core or core.isalpha() else r"\s*"
            pattern = blanks * before + re.escape(core) + blanks * after if core else blanks
        return Literal(text, re.compile(pattern, re.IGNORECASE if self.any_case else 0))

    def between(self, text):
        return self.literal(text, before=True, after=True)

    def enclosed(self, opening, parts, closing):
        start = [self.literal(opening, after=True)] if opening else []
        return Chain(start + parts + ([self.literal(closing, before=True)] if closing else []))

    def field(self, name, part):
        return (
            Chain([self.literal(f'"{name}"'), self.between(": "), part]) if self.is_json else part
        )

    def quoted(self, part):
        return Chain([self.literal('"'), part, self.literal('"')]) if self.is_json else part

    def name(self, choices):
        name = self.rng.choice([it for it in choices if it not in self.names])
        self.names.append(name)
        return name

    # Each kind of argument gives its name, its part of the grammar and a phrase that states it.

    def value(self, suffix=""):
        self.kinds.add(kind := self.rng.choice(list(values.KINDS)))
        name = self.name(values.NAMES[kind])
        part = value = values.KINDS[kind](self.rng, name, self.any_case, self.labels)
        phrase = value.phrase
        if suffix:
            part = Chain([value, Option(self.literal(suffix), is_suffix=True)])
            phrase += self.rng.choice(
                [f", which may have {suffix} right after it", f", with or without a final {suffix}"]
            )
        return name, part if value.is_number and not suffix else self.quoted(part), phrase

    def suffix(self):
        return self.value(self.rng.choice("!*?#"))

    def group(self):
        (one, first, says), (other, second, also) = self.value(), self.value()
        opening, closing = "{}" if self.is_json else self.rng.choice(["()", "[]", "{}"])
        gap = self.between(", " if self.is_json else self.rng.choice([", ", ",", " ", ":"]))
        parts = [self.field(one, first), gap, self.field(other, second)]
        phrase = f"a pair in brackets (first {says}; second {also})"
        return self.name(["pair", "couple", "duo"]), self.enclosed(opening, parts, closing), phrase

    def repetition(self):
        is_nested = self.rng.random() < 0.2
        self.kinds |= {"group"} if is_nested else set()
        name, part, each = self.group() if is_nested else self.value()
        joiners = [it for it in JOINERS if it.strip() != self.separator.strip() or self.is_last]
        joiner = ", " if self.is_json else self.rng.choice(joiners)
        least, most = self.rng.choice([(1, None), (1, None), (1, 3), (2, 3), (2, 4)])
        is_distinct = self.rng.random() < 0.5
        part = Repetition(part, self.between(joiner), least, most, is_distinct)
        count = f"{least} to {most}" if most else self.rng.choice(["one or more", "at least one"])
        phrase = f"a list of {count}, separated by {JOINERS[joiner]}"
        phrase += f"{', with no repeats' * is_distinct}, each being {each}"
        return name, self.enclosed("[", [part], "]") if self.is_json else part, phrase

    def form(self, verb, count):
        """One kind of action, and the placeholder and phrase of each of its arguments."""
        self.names, parts, told = [], [], []
        if verb and self.is_json:
            parts.append(self.field(self.verb_key, self.quoted(self.literal(verb))))
        elif verb and self.delimiters != "call":
            parts.append(self.literal(verb))
        for index in range(count):
            self.is_last = index == count - 1
            kind = self.rng.choices(["value", "suffix", "repetition", "group"], [14, 2, 3, 2])[0]
            self.kinds |= {kind} - {"value"}
            name, part, phrase = getattr(self, kind)()
            is_compound = kind in ("repetition", "group")
            subject = part.template(self.placeholder) if is_compound else self.placeholder(name)
            gap = [self.between(self.separator if index or self.is_json else " ")] if parts else []
            part = Chain([*gap, self.field(name, part)])
            if self.is_last and (verb or index) and self.rng.random() < 0.2:
                self.kinds.add("optional")
                part = Option(part)
                phrase += self.rng.choice([" (this part is optional)", " (you may leave it out)"])
            parts.append(part)
            told.append((subject, phrase))
        opening, closing = DELIMITERS[self.delimiters]
        return self.enclosed(verb * (self.delimiters == "call") + opening, parts, closing), told

    def describe(self, drawn):
        rng = self.rng
        is_bare = self.delimiters in ("none", "prefix")
        quote = rng.choice(
            ["`{}`", "'{}'", '"{}"'] if is_bare else ["{}", "{}", "{}", "`{}`"]
        ).format
        bullet = rng.choice(["", "- ", "* "])
        command = rng.choice(["Write", "Reply with", "Answer with", "Send", "You may play"])
        such_as = rng.choice(["for example", "e.g.", "such as", "as in"])
        lines = [rng.choice(["Make one move a turn.", "It is your turn.", "Choose one action."])]
        for form, told in drawn:
            # It is dealt a position of its own, so it need not be legal in any that is played.
            example = quote(form.write(rng, values.deal(rng, self.labels), in_full=True))
            if not told:
                line = f"{command} {example}, which takes nothing more."
            elif self.shown_by == "example":
                parts = "; then ".join(phrase for _, phrase in told)
                line = f"{command} a move, {such_as} {example}, that gives {parts}."
            else:
                parts = "; ".join(f"{subject} is {phrase}" for subject, phrase in told)
                line = f"{command} {quote(form.template(self.placeholder))}, where {parts}."
                line += f" Example: {example}" * (self.shown_by == "both")
            lines.append(bullet + line)
        if self.any_case and rng.random() < 0.5:
            lines.append("Capitals do not matter.")
        return "\n".join(lines)

    def read(self, action, shown):
        """The action as the text spells it and "", or None and what is wrong with it."""
        wrong = "That is not in the required format."
        for form in self.forms:
            for end, spelling, complaint in form.read(action, 0, shown):
                if end == len(action):
                    if not complaint:
                        return spelling, ""
                    wrong = complaint
        return None, wrong if self.explains_refusals else "Invalid move."


draw_variant = functools.lru_cache(maxsize=64)(Variant)
