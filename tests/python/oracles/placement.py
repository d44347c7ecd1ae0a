"""Games in which a move names a place."""

from itertools import product, takewhile

from .oracle import AROUND, Rare, Sample, cells, grid, groups, illegal, oracle, ray, words


def vacancies(board):
    """Whether each numbered cell is empty, with two numbers past the end."""
    return enumerate([not it for row in board for it in row] + [False, False])


@oracle("TicTacToe", "ReverseTicTacToe", "SimpleTak")
def empty_cell(at):
    return {f"[{cell}]": empty for cell, empty in vacancies(at["board"])}


@oracle("WildTicTacToe")
def wild_tic_tac_toe(at):
    return {
        f"[{mark} {cell}]": empty and mark != "Y"
        for mark, (cell, empty) in product("XOY", vacancies(at["board"]))
    } | illegal("[4]", "[X]", "[4 X]")


@oracle("QuantumTicTacToe")
def quantum_tic_tac_toe(at):
    return {
        f"[{a},{b}]": a != b and first and second
        for (a, first), (b, second) in product(vacancies(at["board"]), repeat=2)
    } | illegal("[0 4]", "[4]", "[0,4,8]")


@oracle("UltimateTicTacToe", parse=groups(r"(\d)\D*(\d)"), effort=2)
def ultimate_tic_tac_toe(at):
    def allowed(macro, micro):
        sent_here = at["next_micro_board"] in (None, macro)
        return sent_here and at["board"][macro][micro // 3][micro % 3] == " "

    return {f"[{a} {b}]": max(a, b) < 9 and allowed(a, b) for a, b in cells(10)}


@oracle("ConnectFour", parse=words(col=""))
def connect_four(at):
    return {f"[col {c}]": top == "." for c, top in enumerate([*at["board"][0], None, None])}


@oracle("Othello", parse=groups(r"(\d+)\s*,?\s*(\d+)"))
def othello(at):
    board, mine, theirs = grid(at.env.board), "BW"[at.me], "WB"[at.me]

    def flanks(cell, step):
        if board.get((cell[0] + step[0], cell[1] + step[1])) != theirs:
            return False
        line = [board[it] for it in ray(board, cell, step)]
        run = len(list(takewhile(theirs.__eq__, line)))
        return line[run : run + 1] == [mine]

    labels = {
        f"[{r}, {c}]": board.get((r, c)) == "" and any(flanks((r, c), step) for step in AROUND)
        for r, c in cells(at.env.N + 1)
    }
    # A player with no move passes, whatever the action says.
    return labels if any(labels.values()) else Sample({Rare("[0, 0]"): True, "[2, 3]": True})


@oracle("Battleship")
def battleship(at):
    shots = grid(at["tracking_board"][at.me])
    return {
        f"[{chr(ord('a') + r)}{c}]": shots.get((r, c)) == "~"
        for r, c in cells(at.env.grid_size + 1)
    }


@oracle("Minesweeper")
def minesweeper(at):
    revealed = grid(at.env.revealed)
    return {
        f"[{r} {c}]": revealed.get((r, c)) is False
        for r, c in cells(at.env.rows + 1, at.env.cols + 1)
    }


@oracle("LightsOut")
def lights_out(at):
    return {f"[{r} {c}]": max(r, c) < at.env.size for r, c in cells(at.env.size + 2)}


@oracle("MemoryGame")
def memory_game(at):
    board, places = grid(at["board"]), cells(at.env.grid_size + 1)
    hidden = board.keys() - at["matched_positions"]
    small = len(board) <= 16
    pairs = list(product(places, places if small else at.rng.sample(places, 3)))
    pairs += [(a, b) for a in at.rng.sample(list(board), 4) for b in board if board[a] == board[b]]

    def spell(a, b):
        action = "[{} {} {} {}]".format(*a, *b)
        return Rare(action) if a != b and board.get(a, 0) == board.get(b, 1) else action

    labels = {spell(a, b): a != b and a in hidden and b in hidden for a, b in pairs}
    return labels if small else Sample(labels)


@oracle("Sudoku", deals=1)
def sudoku(at):
    board, solution = grid(at["board"]), grid(at.env.full_grid)
    tries = [(cell, digit) for cell, digit in solution.items()]
    blanks = [cell for cell in board if not board[cell]]
    tries += product(at.rng.choices(blanks, k=4) + at.rng.sample(cells(10), 2), range(11))
    return {
        f"[{r + 1} {c + 1} {digit}]": board.get((r, c)) == 0 and solution[r, c] == digit
        for (r, c), digit in tries
    } | illegal("[0 1 1]", "[1 0 1]")
