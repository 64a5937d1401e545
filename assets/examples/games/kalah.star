# Kalah, in which a player may move twice running.

PITS, SEEDS = 6, 4

title = "Kalah"
rules = """Sow the seeds of one of your pits anticlockwise. If the last falls in your
store, move again. If it falls in an empty pit of yours, it takes the seeds opposite."""

# The pits go anticlockwise: the first player's row and store, then the second's.
SIDE = PITS + 1
start = (((SEEDS,) * PITS + (0,)) * 2, 0)

# A move is the cell of its pit on the board, from b2 for the first player.
LETTERS = "bcdefghijk"[:PITS]
NAMES = [letter + "2" for letter in LETTERS] + [""] + [letter + "1" for letter in reversed(LETTERS)]

def row(player):
    return range(player * SIDE, player * SIDE + PITS)

def turn(p):
    return p[1]

def moves(p):
    pits, player = p
    return [NAMES[pit] for pit in row(player) if pits[pit] > 0]

def play(p, move):
    pits, player = list(p[0]), p[1]
    store, other_store = player * SIDE + PITS, (1 - player) * SIDE + PITS
    pit = NAMES.index(move)
    seeds, pits[pit] = pits[pit], 0
    while seeds > 0:
        pit = (pit + 1) % len(pits)
        if pit != other_store:
            pits[pit] += 1
            seeds -= 1
    opposite = 2 * PITS - pit
    if pit in row(player) and pits[pit] == 1 and pits[opposite] > 0:
        pits[store] += 1 + pits[opposite]
        pits[pit], pits[opposite] = 0, 0
    return (tuple(pits), player if pit == store else 1 - player)

def result(p):
    """Once a row is empty, each player keeps the seeds on their own side."""
    pits = p[0]
    if any(pits[:PITS]) and any(pits[SIDE:-1]):
        return None
    return sum(pits[:SIDE]) - sum(pits[SIDE:])

def estimate(p):
    return p[0][PITS] - p[0][-1]

def board(p):
    pits = p[0]
    return [reversed(pits[SIDE:]) + ["O"], ["X"] + list(pits[:SIDE])]
