import pytest

from tests.browser.walk import walk


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_always_shows_a_plain_replay(first_visit, seed):
    assert len(walk(first_visit(), seed, moves=300)) > 25
