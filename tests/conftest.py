from pathlib import Path

import pytest
from hypothesis import settings

from tests.no_skips import NO_SHARED_DATA

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
# What CI runs again on Python 3.10, with each dependency at the oldest version that is allowed.
TOUCH_A_DEPENDENCY = (
    "tests/book/test_workers.py",  # loky, Dask, tqdm
    "tests/book/test_binding.py",  # pypdf
    "tests/cli/",  # Click
    "tests/core/",  # msgspec, polib, regex
    "tests/e2e/hosts/test_threadless.py",  # the widgets' messages
    "tests/files/test_encodings.py",  # chardet
    "tests/files/test_saving.py",  # safer
    "tests/files/test_titled_lists.py",  # openpyxl
    "tests/printing/test_docx.py",  # python-docx
    "tests/printing/test_fonts.py",  # Typst, fontTools
    "tests/printing/test_preview.py",  # Pillow
    "tests/promises/test_saved_files.py",  # msgspec
    "tests/teaching/test_compare.py",  # matplotlib
    "tests/widgets/editor/test_frame.py",  # anywidget, ipywidgets, traitlets
    "tests/widgets/editor/test_reruns.py",  # IPython
    "tests/widgets/test_stepper.py",  # traitlets
    "tests/wordsearch/generator/test_engine.py",  # NumPy
    "tests/wordsearch/test_shapes.py",  # Pillow
)


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party test data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip(NO_SHARED_DATA)
    return SHARED


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(TOUCH_A_DEPENDENCY):
            item.add_marker(pytest.mark.oldest)
