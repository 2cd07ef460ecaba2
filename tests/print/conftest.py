import pytest

from printout import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
