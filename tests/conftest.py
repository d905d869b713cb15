from pathlib import Path

import pytest
from hypothesis import settings

from tests.no_skips import NO_SHARED_DATA

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party test data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip(NO_SHARED_DATA)
    return SHARED
