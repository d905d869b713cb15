"""Solutions to lesson 6: beam search."""


def layouts_scored(branches, depth, width):
    """6.1. Level d holds branches ** d layouts, or the width if that is less."""
    return sum(min(branches**level, width) * branches for level in range(depth))


def canonical(grid):
    """6.2. Twins have the same eight twins, so the least of the eight stands for them all."""
    twins = []
    for _ in range(4):
        grid = tuple("".join(column) for column in zip(*grid[::-1], strict=True))  # a quarter turn
        twins += [grid, grid[::-1]]
    return min(twins)


def beam_ladder(board, width):
    """6.3. Breadth-first search, with each layer cut to its best words."""
    route, beam = {board.start: [board.start]}, [board.start]
    while beam and board.end not in route:
        children = {
            near: [*route[word], near]
            for word in beam
            for near in board.neighbours(word)
            if near not in route
        }
        beam = sorted(children, key=lambda word: (board.distance(word), word))[:width]
        route |= {word: children[word] for word in beam}
    return route.get(board.end)
