# Connect Four, on a rack of any size.

WIDTH, HEIGHT, LINE = 5, 4, 4

title = "Connect %d" % LINE
rules = "Drop a disc into a column. %d in a row win." % LINE

# The cells, row by row from the top; whose turn it is; and whether the last disc won.
start = ("." * (WIDTH * HEIGHT), 0, False)

# Every straight line of cells that would win.
LINES = [
    [(row + i * down) * WIDTH + column + i * across for i in range(LINE)]
    for row in range(HEIGHT)
    for column in range(WIDTH)
    for across, down in [(1, 0), (0, 1), (1, 1), (-1, 1)]
    if column + (LINE - 1) * across in range(WIDTH) and row + (LINE - 1) * down < HEIGHT
]
THROUGH = [[line for line in LINES if cell in line] for cell in range(WIDTH * HEIGHT)]

def turn(p):
    return p[1]

def moves(p):
    return [column + 1 for column in range(WIDTH) if p[0][column] == "."]

def play(p, column):
    cells, player, _ = p
    cell = column - 1
    while cell + WIDTH < len(cells) and cells[cell + WIDTH] == ".":
        cell += WIDTH
    disc = "XO"[player]
    cells = cells[:cell] + disc + cells[cell + 1:]
    won = any([all([cells[i] == disc for i in line]) for line in THROUGH[cell]])
    return (cells, 1 - player, won)

def result(p):
    cells, player, won = p
    if won:
        return 1 if player == 1 else -1
    return None if "." in cells else 0

def estimate(p):
    """A disc is worth as many lines as pass through it."""
    worth = {"X": 1, "O": -1, ".": 0}
    return sum([worth[disc] * len(THROUGH[cell]) for cell, disc in enumerate(p[0])])

def board(p):
    return [p[0][row * WIDTH:(row + 1) * WIDTH] for row in range(HEIGHT)]
