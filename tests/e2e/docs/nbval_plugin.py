"""nbval runs cells as nbconvert does, so each widget brings a style sheet that is not stored."""


def pytest_collectstart(collector):
    # Every other HTML output has a plain text beside it, which is still compared.
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
