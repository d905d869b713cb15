"""The beam search, in array operations. Importing it loads NumPy, so that is put off until needed.

Many half-made layouts fill the grid from the top. Each turn, every one of them tries the words that
could cover one of its first open cells, and only the best of all the results live on. Scores are
integers and sorts are stable, so a seed gives the same layout on every machine.
"""
