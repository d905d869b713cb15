"""Lays words in a grid. Integers in (`Spec`), `Engine.advance(steps)`, the best layout out.

Nothing here knows of text, drafts or the clock, and nothing here imports the rest of the package.
"""
