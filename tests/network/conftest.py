import pytest

from tests.network.pair import Pair


@pytest.fixture
def pair(launch, tmp_path):
    return Pair(launch, tmp_path)
