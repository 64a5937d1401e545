# A game for boyi. Play it with: boyi FILE.star
# Whenever you save the file, the screen follows.

title = "Halving"
rules = "Take one away, or halve the number. Whoever leaves 0 loses."

# A position is any value that cannot change: numbers, strings and tuples.
# Here it is the number, and whose turn it is.
start = (15, 0)

def turn(p):
    """0 for the first player, who is MAX; 1 for the second; or "chance" for dice."""
    number, player = p
    return player

def moves(p):
    """The names of the legal moves."""
    return ["less", "half"]

def play(p, move):
    """The position after a move."""
    number, player = p
    return (number - 1 if move == "less" else number // 2, 1 - player)

def result(p):
    """None while the game goes on, and then what the first player gets."""
    number, player = p
    if number > 0:
        return None
    return 1 if player == 0 else -1

# You may add two more:
#   estimate(p)  how good an unfinished game looks for the first player
#   board(p)     rows of cells, such as [["X", "."], [".", "O"]]
