"""Marking the lessons' exercises with nbgrader, which only `autograding` imports."""
