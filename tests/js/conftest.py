import pytest

from tests.js.node import node


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    with node(tmp_path_factory.mktemp("node")) as run:
        yield run
