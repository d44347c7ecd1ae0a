"""Games in which a piece goes from one cell to another."""

import re
from itertools import pairwise, product

import chess

from .oracle import AROUND, COMPASS, Rare, Sample, grid, illegal, oracle, ray

JUMPS = [(2 * r, 2 * c) for r, c in AROUND]
LEAPS = [step for step in product((-2, -1, 1, 2), repeat=2) if abs(step[0]) != abs(step[1])]


def journeys(at, board, mine, steps):
    """(from, to, step) within the board, for the mover's pieces and for two cells at random."""
    starts = [cell for cell in board if mine(board[cell])] + at.rng.sample(list(board), 2)
    for (r, c), (down, right) in product(starts, steps):
        if (r + down, c + right) in board:
            yield (r, c), (r + down, c + right), (down, right)


def midway(a, b):
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def square(cell, size):
    """The name of a cell on a board whose first row is the top rank."""
    return f"{chr(ord('a') + cell[1])}{size - cell[0]}"


def squares_or_numbers(at, action):
    """Alquerque and Crusade also number their cells, from the top left."""
    size = at.env.BOARD_N
    names = re.findall(r"[a-z]?\d+", action.lower())
    return tuple(square(divmod(int(it), size), size) if it.isdigit() else it for it in names)


def named_or_numbered(labels, size):
    """Spells moves by squares. Numbers are an alias, so only their refusal is required."""
    spelled = illegal(f"[0 {size * size}]", f"[a{size} a{size + 1}]")
    for (a, b), legal in labels.items():
        spelled[f"[{square(a, size)} {square(b, size)}]"] = legal
        if not legal and sum(a + b) % 4 == 0:
            spelled[f"[{a[0] * size + a[1]} {b[0] * size + b[1]}]"] = False
    return spelled


@oracle("Alquerque", parse=squares_or_numbers)
def alquerque(at):
    board, mine, theirs, forward = grid(at["board"]), "RB"[at.me], "BR"[at.me], 2 * at.me - 1

    def allowed(a, b, step):
        return board[midway(a, b)] == theirs if step in JUMPS else step[0] == forward

    labels = {
        (a, b): board[a] == mine and not board[b] and allowed(a, b, step)
        for a, b, step in journeys(at, board, mine.__eq__, AROUND + JUMPS)
    }
    return named_or_numbered(labels, 5)


@oracle("Crusade", parse=squares_or_numbers)
def crusade(at):
    board, mine = grid(at["board"]), "WB"[at.me]
    labels = {
        (a, b): board[a] == mine != board[b] and step in LEAPS
        for a, b, step in journeys(at, board, mine.__eq__, LEAPS + at.rng.sample(AROUND + JUMPS, 2))
    }
    return named_or_numbered(labels, 8)


@oracle("Breakthrough")
def breakthrough(at):
    board, mine, theirs = grid(at["board"][::-1]), "WB"[at.me], "BW"[at.me]
    size, forward = at.env.board_size, 2 * at.me - 1
    steps = [(forward, -1), (forward, 0), (forward, 1), at.rng.choice(AROUND + JUMPS + LEAPS)]
    return {
        f"[{square(a, size)}{square(b, size)}]": (
            board[a] == mine and step in steps[:3] and board[b] == (theirs if step[1] else "")
        )
        for a, b, step in journeys(at, board, mine.__eq__, steps)
    } | illegal("[a1a0]", f"[a{size}a{size + 1}]")


@oracle("Checkers", crash=TypeError, effort=2)
def checkers(at):
    board, mine, theirs, forward = grid(at["board"]), "rb"[at.me], "br"[at.me], 2 * at.me - 1

    def allowed(a, b, step):
        heading = board[a] == mine.upper() or (board[a] == mine and step[0] * forward > 0)
        clear = step in AROUND or board[midway(a, b)].lower() == theirs
        return heading and all(step) and clear and board[b] == "."

    return {
        "[{} {} {} {}]".format(*a, *b): allowed(a, b, step)
        for a, b, step in journeys(at, board, lambda it: it.lower() == mine, AROUND + JUMPS)
        if all(step) or at.rng.random() < 0.1
    } | illegal("[7 0 8 1]", "[5 0 4]", "[5 0 3 2 1 4]")


@oracle("LinesOfAction")
def lines_of_action(at):
    board, mine, theirs = grid(at["board"]), "OX"[at.me], "XO"[at.me]
    starts = [cell for cell in board if board[cell] == mine] + at.rng.sample(list(board), 1)
    labels = {}
    for a, step in product(starts, AROUND):
        ahead, behind = ray(board, a, step), ray(board, a, (-step[0], -step[1]))
        pieces = 1 + sum(bool(board[it]) for it in ahead + behind)
        for distance, b in enumerate(ahead[: pieces + 1], 1):
            clear = all(board[it] != theirs for it in ahead[: distance - 1])
            legal = board[a] == mine != board[b] and distance == pieces and clear
            labels[f"[{square(a, 8)}{square(b, 8)}]"] = legal
    return labels | illegal("[b1b1]", "[b1c3]", "[b8b9]")


CASTLING = {"e1h1": "e1g1", "e1a1": "e1c1", "e8h8": "e8g8", "e8a8": "e8c8"}


def chess_move(at, action):
    """A king may also castle by moving onto its rook."""
    move = action.strip("[] ").lower()
    king = chess.square_name(at["board"].king(at["board"].turn))
    return CASTLING.get(move, move) if move.startswith(king) else move


@oracle("Chess", parse=chess_move, effort=3)
def chess_(at):
    board = at["board"]
    legal = list(board.legal_moves)
    mine = list(chess.SquareSet(board.occupied_co[board.turn]))
    pawns = board.pieces(chess.PAWN, board.turn)
    enemy_pawns = board.pieces(chess.PAWN, not board.turn)
    forward = 8 if board.turn else -8

    def tempts_en_passant(move):
        double = move.from_square in pawns and move.to_square - move.from_square == 2 * forward
        return double and (move.to_square - 1 in enemy_pawns or move.to_square + 1 in enemy_pawns)

    rare = [it for it in board.pseudo_legal_moves if it.promotion or board.is_en_passant(it)]
    rare += [chess.Move(it.from_square, it.to_square) for it in rare]
    rare += filter(tempts_en_passant, legal)
    for onto_rook, castling in CASTLING.items():
        king, rook = chess.parse_square(onto_rook[:2]), chess.parse_square(onto_rook[2:])
        if king == board.king(board.turn) and not chess.between(king, rook) & board.occupied:
            rare.append(chess.Move.from_uci(castling))

    near = [*board.pseudo_legal_moves, *legal]
    near += [chess.Move(a, a + forward + side) for a in pawns for side in (-1, 0, 1, forward)]
    near += [chess.Move(a, at.rng.randrange(64)) for a in mine]
    near += [chess.Move(it.from_square, it.to_square, chess.QUEEN) for it in legal[:2]]
    labels = {Rare(f"[{it}]"): it in legal for it in rare}
    for move in near:
        if move and move.to_square in range(64) and chess_move(at, str(move)) == str(move):
            labels.setdefault(f"[{move}]", move in legal)
    return labels | illegal(*(f"[{it.uci()[:4]}k]" for it in rare))


@oracle("Santorini")
def santorini(at):
    board = grid(at.env.board)
    height = {cell: level for cell, (level, _) in board.items()}
    workers = {cell: worker for cell, (_, worker) in board.items() if worker}

    def around(cell):
        return [it for r, c in AROUND if (it := (cell[0] + r, cell[1] + c)) in board]

    def spell(worker, *path):
        names = "".join(f"{'ABCDE'[r]}{c + 1}" for r, c in path)
        return f"[{'NWG'[worker[0]]}{worker[1]}{names}]"

    labels = {}
    for a, worker in workers.items():
        mine = worker[0] == at.me
        for b in around(a) if mine else around(a)[:1]:
            moves = mine and b not in workers and height[b] <= min(height[a] + 1, 3)
            for c in around(b):
                builds = (c == a or c not in workers) and height[c] < 4
                labels[spell(worker, a, b, c)] = moves and builds
            labels[spell(worker, a, b, b)] = False
            labels[spell((worker[0], 3 - worker[1]), a, b, a)] = False
        for b, c in zip(at.rng.sample(list(board), 4), at.rng.sample(list(board), 4), strict=True):
            labels.setdefault(spell(worker, a, b, c), False)
    return labels


@oracle("Stratego", crash=TypeError)
def stratego(at):
    board = grid(at.env.board)
    owner = {cell: it["player"] for cell, it in board.items() if isinstance(it, dict)}
    labels = {}
    for a in [cell for cell in owner if owner[cell] == at.me or at.rng.random() < 0.1]:
        reach = {"Bomb": 0, "Flag": 0, "Scout": 9}.get(board[a]["rank"], 1)
        for step in [*COMPASS.values(), (1, 1)]:
            clear = owner[a] == at.me and not all(step)
            for distance, b in enumerate(ray(board, a, step)[: reach + 1], 1):
                enterable = board[b] != "~" and owner.get(b) != at.me
                action = f"[{chr(ord('A') + a[0])}{a[1]} {chr(ord('A') + b[0])}{b[1]}]"
                labels[action] = clear and distance <= reach and enterable
                clear = clear and board[b] is None
    return labels


@oracle("Tak", crash=TypeError)
def tak(at):
    board, stock, rng = grid(at.env.board), at.env.players[at.me], at.rng
    top = {cell: stack[-1] for cell, stack in board.items() if stack}
    places = [*board, (0, at.env.board_size), (at.env.board_size, 0)]

    def spell(verb, source, drops):
        heaps = ", ".join(f"({r},{c}): [{', '.join(heap)}]" for (r, c), heap in drops)
        return f"[{verb} ({','.join(map(str, source))}) {{{heaps}}}]"

    def ring(a, distance):
        """A spread stack need not go straight: only the distance from its source counts."""
        return [b for b in places if abs(a[0] - b[0]) + abs(a[1] - b[1]) == distance]

    def lands(cell, carried):
        under = top.get(cell, "F")[0]
        return cell in board and (under == "F" or (under == "W" and carried == [f"C{at.me}"]))

    labels = Sample()
    for cell, kind, player in product(rng.sample(places, 4), "FWC", (0, 1)):
        in_stock = stock["capstones" if kind == "C" else "stones"] > 0
        legal = player == at.me and board.get(cell) == [] and in_stock
        labels[spell("place", (), [(cell, [f"{kind}{player}"])])] = legal
    for a, _ in product(top, range(3)):
        carried = board[a][rng.randrange(len(board[a])) :]
        cuts = sorted(rng.sample(range(1, len(carried)), min(rng.randrange(3), len(carried) - 1)))
        heaps = [carried[i:j] for i, j in pairwise([0, *cuts, len(carried)])]
        drops = [(rng.choice(ring(a, far)), heap) for far, heap in enumerate(heaps, 1)]
        legal = top[a][1] == str(at.me) and all(lands(cell, carried) for cell, _ in drops)
        labels[spell("move", a, drops)] = legal
        if legal:
            too_far, too_many = (ring(a, 2)[0], carried), (drops[0][0], ["F0", *board[a]])
            labels |= illegal(spell("move", a, [too_far]), spell("move", a, [too_many]))
    return labels
