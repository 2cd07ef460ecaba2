import pytest

from harness import App, Desktop


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def app(desktop, tmp_path):
    """Not yet started. When the test ends it is asked to quit, and must do so cleanly."""
    with App(desktop, tmp_path) as driven:
        yield driven
