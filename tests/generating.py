def finished(steps):
    """What an editor's Generate returns, once all its pauses are passed."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return stop.value
