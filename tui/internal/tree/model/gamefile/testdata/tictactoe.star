start = (".........", 0)

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CELLS = [column + row for row in "123" for column in "abc"]

def turn(p):
    return p[1]

def moves(p):
    return [CELLS[i] for i in range(9) if p[0][i] == "."]

def play(p, move):
    i = CELLS.index(move)
    return (p[0][:i] + "XO"[p[1]] + p[0][i + 1:], 1 - p[1])

def result(p):
    cells = p[0]
    for a, b, c in LINES:
        if cells[a] != "." and cells[a] == cells[b] and cells[a] == cells[c]:
            return 1 if cells[a] == "X" else -1
    return None if "." in cells else 0

def board(p):
    return [p[0][:3], p[0][3:6], p[0][6:]]
