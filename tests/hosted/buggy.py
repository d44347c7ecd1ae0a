"""Games that refuse in different ways. All but the last have a bug: `[4]` at turn 3."""

from awkward import Plain, Raising


class Flags(Plain):
    def step(self, action):
        if action == "[4]" and len(self.taken) == 2:
            # A copy that was used again after this would refuse `[2]`.
            self.taken.append(2)
            self.mishap()
        return super().step(action)

    def mishap(self):
        return {}["prize"]


class FlagsAndAsserts(Flags):
    def mishap(self):
        raise AssertionError("prize")


class Raises(Flags, Raising):
    pass


class FlagsAfterParsing(Flags):
    def step(self, action):
        int(action[1:-1])
        return super().step(action)


class OnlyLooksUp(Plain):
    def refuse(self, action):
        return {}[action]
