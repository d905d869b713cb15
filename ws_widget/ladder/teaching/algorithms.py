"""Ways to find a ladder. A `#:` comment is the pseudocode that the Stepper shows for its line."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush
from itertools import count
from operator import attrgetter

from ws_widget.ladder.teaching.board import LadderBoard


def ladder_depth_first(board: LadderBoard) -> bool:
    """Dive to exactly `board.steps`. With no length given, try ever longer ones."""
    lengths = [board.steps] if board.steps else count(board.distance(board.start))
    for steps in lengths:  #: for the length asked, or ever longer ones:
        board.watch("length", steps)
        board.note(f"Look for a ladder of exactly {steps} steps.")  #: dive to that length
        if _dive(board, steps):
            return True
    return False


def _dive(board: LadderBoard, left: int) -> bool:  #: to dive:
    if left == 0:  #: if no step is left:
        return board.solved  #: succeed if this is the goal
    for word in board.candidates():  #: for each unused neighbour:
        # The goal may only come last, and each step mends one letter at most.
        if min(left - 1, 1) <= board.distance(word) < left:  #: if the goal stays in reach:
            board.place(word)  #: step to it
            if _dive(board, left - 1):  #: if the dive succeeds from there:
                return True  #: succeed
            board.remove(word)  #: step back
    return False  #: fail


def ladder_breadth_first(board: LadderBoard) -> list[str] | None:
    """Visit all words one step away, then two, and so on: the first ladder is a shortest."""
    board.watch("queue", board.frontier)
    board.watch("visited", board.visited)
    route = {board.start: [board.start]}
    queue = deque([board.start])  #: put the start in a queue
    while queue:  #: while the queue holds words:
        word = queue.popleft()  #: take the oldest
        for near in board.neighbours(word):  #: for each of its neighbours:
            if near not in route:  #: if it is new:
                route[near] = [*route[word], near]  #: remember the way to it
                queue.append(near)  #: add it to the queue
            if near == board.end:  #: if it is the goal:
                return route[near]  #: return the way to it
    return None  #: there is no ladder


def ladder_bidirectional(board: LadderBoard) -> list[str] | None:
    """Search breadth first from both ends, a layer at a time, until the two meet."""
    board.watch("both frontiers", board.frontier)
    board.watch("visited", board.visited)
    routes = [{board.start: [board.start]}, {board.end: [board.end]}]
    layers = [[board.start], [board.end]]  #: begin one search at each end
    while all(layers):  #: while both have words to visit:
        side = int(len(layers[1]) < len(layers[0]))  #: pick the one with fewer
        route, layer, layers[side] = routes[side], layers[side], []
        for word in layer:  #: for each word of its outer layer:
            for near in board.neighbours(word):  #: for each of its neighbours:
                if near not in route:  #: if it is new on this side:
                    route[near] = [*route[word], near]
                    layers[side].append(near)  #: add it to the next layer
                if near in routes[1 - side]:  #: if the other side has reached it:
                    return routes[0][near] + routes[1][near][-2::-1]  #: join the two halves
    return None  #: there is no ladder


def ladder_a_star(board: LadderBoard) -> list[str] | None:
    """Always go on from the word with the least steps so far plus letters still wrong."""
    board.watch("queue", lambda: sorted(board.frontier, key=attrgetter("f", "h", "word")))
    board.watch("visited", board.visited)
    route = {board.start: [board.start]}
    heap = [(0, 0, board.start)]  #: put the start in a priority queue
    while heap:  #: while the queue holds words:
        *_, word = heappop(heap)  #: take the least: steps + wrong letters
        if word == board.end:  #: if it is the goal:
            return route[word]  #: return the way to it
        steps = len(route[word])
        for near in board.neighbours(word):  #: for each of its neighbours:
            if near not in route or steps < len(route[near]) - 1:  #: if this way is shorter:
                route[near] = [*route[word], near]  #: remember it
                wrong = board.distance(near)
                heappush(heap, (steps + wrong, wrong, near))  #: add the neighbour to the queue
    return None  #: there is no ladder
