# Pig, in which chance has a turn of its own.

GOAL, TURNS = 20, 6

title = "Pig"
rules = """Roll the die to add to the pot, or hold to bank it. A 1 loses the pot and the turn.
Reach %d, or be ahead after %d turns each.""" % (GOAL, TURNS)

# Both scores, the pot, how many turns are over, and whether the die is in the air.
start = (0, 0, 0, 0, False)

def turn(p):
    first, second, pot, turns, rolling = p
    return "chance" if rolling else turns % 2

def moves(p):
    first, second, pot, turns, rolling = p
    if rolling:
        return {face: 1 / 6 for face in range(1, 7)}
    return ["roll", "hold"] if pot > 0 else ["roll"]

def bank(p, points):
    first, second, pot, turns, rolling = p
    if turns % 2 == 0:
        return (first + points, second, 0, turns + 1, False)
    return (first, second + points, 0, turns + 1, False)

def play(p, move):
    first, second, pot, turns, rolling = p
    if move == "roll":
        return (first, second, pot, turns, True)
    if move == "hold":
        return bank(p, pot)
    if move == 1:
        return bank(p, 0)
    if p[turns % 2] + pot + move >= GOAL:
        return bank(p, pot + move)
    return (first, second, pot + move, turns, False)

def result(p):
    first, second, pot, turns, rolling = p
    if max(first, second) < GOAL and turns < 2 * TURNS:
        return None
    return 1 if first > second else -1 if first < second else 0

def estimate(p):
    """With chance, an estimate is on the scale of the results: here from -1 to 1."""
    first, second, pot, turns, rolling = p
    return (first - second + (pot if turns % 2 == 0 else -pot)) / GOAL

def board(p):
    first, second, pot, turns, rolling = p
    return [["X", "pot", "O", "turn"], [first, pot, second, "%d/%d" % (min(turns // 2 + 1, TURNS), TURNS)]]
