"""Games of steering and of working something out."""

from itertools import permutations, product
from string import ascii_uppercase

from .oracle import COMPASS, WASD, Rare, Sample, cells, grid, groups, illegal, oracle


def directions(allowed):
    labels = {f"[{name}]": bool(allowed(*step)) for name, step in COMPASS.items()}
    # The short names are aliases, so only their refusal is required.
    refused = [f"[{key}]" for key, legal in zip("wsad", labels.values(), strict=True) if not legal]
    return labels | illegal("[north]", "[stay]", "[u]", *refused)


@oracle("Snake", "Surround", parse=WASD, effort=0.3)
def any_direction(at):
    return directions(lambda down, right: True)


@oracle("FrozenLake", parse=WASD)
def frozen_lake(at):
    (r, c), lake = at["player_pos"], grid(at["grid"])
    return directions(lambda down, right: (r + down, c + right) in lake)


@oracle("FifteenPuzzle", crash=AttributeError)
def fifteen_puzzle(at):
    board = grid(at.env.board)
    r, c = next(cell for cell in board if board[cell] is None)
    return directions(lambda down, right: (r - down, c - right) in board) | illegal("[w]", "[Up]")


@oracle("Sokoban", parse=WASD, deals=2)
def sokoban(at):
    room, (r, c) = grid(at.env.room_state.tolist()), at.env.player_position.tolist()
    floor, box = (1, 2), (3, 4)

    def allowed(down, right):
        near, far = room.get((r + down, c + right)), room.get((r + 2 * down, c + 2 * right))
        return near in floor or (near in box and far in floor)

    return directions(allowed)


@oracle("Game2048", parse=WASD)
def game_2048(at):
    board = grid(at["board"])

    def slides(down, right):
        return any(
            it and board.get((r + down, c + right)) in (0, it) for (r, c), it in board.items()
        )

    labels = directions(slides)
    return {it.title(): legal for it, legal in labels.items()}


@oracle("RushHour", deals=5)
def rush_hour(at):
    cars = at["vehicles"]
    free = set(cells(6)) - {cell for car in cars.values() for cell in car.cells()}
    return {
        f"[{name}{sign}]": name in cars and cars[name].front(sign == "+") in free
        for name, sign in product([*ascii_uppercase[: len(cars) + 2], *cars], "+-")
    } | illegal("[X]", "[X++]", "[X+2]")


@oracle("PegJump", parse=groups(r"(\d{1,2})\s*(\d{1,2})"))
def peg_jump(at):
    # The game's table of jumps is not the triangle's, so there is no geometry to work from.
    pegs, table = at["board"], at.env.ALLOWED_MOVES
    jumps = {f"[{a} {b}]": pegs[a] and pegs[over] and not pegs[b] for a, over, b in table}
    missing = [f"[{a} {b}]" for a, b in permutations(range(11, 16), 2)]
    others = [f"[{at.rng.randrange(17)} {at.rng.randrange(17)}]" for _ in range(8)]
    return illegal(*missing, *others, "[4->1]") | jumps


@oracle("TowerOfHanoi", parse=groups(r"([a-c])\W*([a-c])"))
def tower_of_hanoi(at):
    top = {name: disks[-1] for name, disks in at["towers"].items() if disks}
    labels = {
        f"[{a} {b}]": a in top and b != "D" and top[a] <= top.get(b, top[a])
        for a, b in product("ABCD", repeat=2)
    }
    # Only play towards the solution uncovers the largest disks.
    places = sorted((disk, name) for name, disks in at["towers"].items() for disk in disks)
    goal, onward = "C", None
    for _, place in reversed(places):
        if place != goal:
            onward, (goal,) = f"[{place} {goal}]", set("ABC") - {place, goal}
    return {Rare(it) if it == onward else it: legal for it, legal in labels.items()}


@oracle("Cryptarithm")
def cryptarithm(at):
    env = at.env

    def allowed(letter, digit):
        unused = env.digit_used.get(digit, letter) == letter
        return unused and digit in range(letter in env.first_letters, 10)

    return {
        f"[{letter} {digit}]": letter in env.letters and allowed(letter, digit)
        for letter, digit in product(sorted(env.letters | {"A", "Z"}), range(11))
    }


@oracle("GuessTheNumber")
def guess_the_number(at):
    env = at.env
    return {
        f"[{n}]": env.min_number <= n <= env.max_number and n not in env.guessed_numbers
        for n in range(env.min_number - 2, env.max_number + 3)
    }


@oracle("Mastermind")
def mastermind(at):
    length, digits = at["code_length"], range(1, at["num_numbers"] + 1)
    tried = [tuple(it["guess"]) for it in at["history"]]

    def allowed(code):
        distinct = at["duplicate_numbers"] or len(set(code)) == length
        return len(code) == length and set(code) <= set(digits) and distinct and code not in tried

    few = len(digits) ** length < 2000
    fresh = [tuple(at.rng.sample(digits, length)) for _ in range(12)]
    codes = list(product(digits, repeat=length)) if few else []
    codes = [it for it in codes if at["duplicate_numbers"] or len(set(it)) == length]
    codes += fresh + [tuple(at.rng.choices(digits, k=length)) for _ in range(12)] + tried
    for code in fresh[:2]:
        place = at.rng.randrange(length)
        codes += [
            (*code[:place], it, *code[place + 1 :]) for it in (0, digits.stop, code[place - 1])
        ]
        codes += [code[1:], (*code, at.rng.choice(digits))]
    labels = {f"[{' '.join(map(str, code))}]": allowed(code) for code in codes}
    return labels if few else Sample(labels)
