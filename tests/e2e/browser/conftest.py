from pathlib import Path

import pytest

from tests.e2e.browser.chromium import chromium
from tests.e2e.browser.lab import jupyter_server, lab_page

PHONE = {
    "viewport": {"width": 375, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


def pytest_collection_modifyitems(items):
    """Opening JupyterLab takes ten seconds or more, so CI has time for only some such tests."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)
            if "server" in item.fixturenames and not item.get_closest_marker("essential"):
                item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with jupyter_server(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def lab(browser, server):
    with lab_page(browser, server) as lab:
        yield lab
        assert not lab.errors


@pytest.fixture
def open_page(browser):
    """Opens an HTML file offline and gives its widget. Script errors fail the test."""
    contexts, errors = [], []

    def open_page(path, phone=False, **options):
        context = browser.new_context(offline=True, **(PHONE if phone else {}) | options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(Path(path).as_uri())
        return page.locator(".ws-root")

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
