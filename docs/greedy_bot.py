"""A UCI engine for `kalah` from its usual start: it banks the most seeds that it can."""

import sys

CELLS = "ABCDEF-abcdef-"  # South's pits and store, then North's.


def play(before: list[int], move: str) -> tuple[list[int], bool]:
    """Return the board after a move, and whether South moves next."""
    board, cell, south = before.copy(), CELLS.index(move), move.isupper()
    store, skipped = (6, 13) if south else (13, 6)
    seeds, board[cell] = board[cell], 0
    while seeds:
        cell = (cell + 1) % 14
        if cell != skipped:
            board[cell] += 1
            seeds -= 1
    if store - 6 <= cell < store and board[cell] == 1:
        board[store] += 1 + board[12 - cell]
        board[cell] = board[12 - cell] = 0
    return board, south == (cell == store)


for line in sys.stdin:
    match line.split():
        case ["uci"]:
            print("id name greedy\nuciok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", "startpos", *rest]:
            board, south = [4, 4, 4, 4, 4, 4, 0] * 2, True
            for move in "".join(rest[1:]):
                board, south = play(board, move)
        case ["go", *_]:
            pits, store = ("ABCDEF", 6) if south else ("abcdef", 13)
            banked = {pit: play(board, pit)[0][store] for pit in pits if board[CELLS.index(pit)]}
            print("bestmove", max(banked, key=banked.__getitem__), flush=True)
        case ["quit"]:
            break
