"""A game whose state is as many facts as one likes, under a rule that stays the same."""

import random


class Yard:
    num_players = 1

    def __init__(self, crates=10):
        self.names = [f"crate{number}" for number in range(crates)]

    def reset(self, num_players=None, seed=None):
        rng, self.turn = random.Random(seed), 0
        self.sealed = {name: rng.random() < 0.5 for name in self.names}
        self.places = {name: rng.choice(["dock", "shed"]) for name in self.names}

    def get_observation(self):
        facts = [f"(at {name} {place})" for name, place in self.places.items()]
        facts += [f"(sealed {name})" for name, is_sealed in self.sealed.items() if is_sealed]
        return 0, "\n".join(["Reply as in (toggle crate1) or (carry crate2).", *facts])

    def oracle(self):
        moves = [f"(toggle {name})" for name, place in self.places.items() if place == "shed"]
        return moves + [f"(carry {name})" for name, is_sealed in self.sealed.items() if is_sealed]

    def step(self, action):
        verb, _, name = action[1:-1].partition(" ")
        if action == f"(toggle {name})" and self.places.get(name) == "shed":
            self.sealed[name] ^= True
        elif action == f"(carry {name})" and self.sealed.get(name):
            self.places[name] = "dock" if self.places[name] == "shed" else "shed"
        else:
            return False, {"invalid_move": f"You cannot {verb} that."}
        self.turn += 1
        return self.turn == 30, {}

    def close(self):
        return {0: 0}, {}
