from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from queens import count, solve, steps
from queens.fast import counting, skip_backtracking, skip_look_ahead, skipper_for
from queens.placement import root
from queens.search import Search
from tests.oracles import puzzles, strategies


def facts(placement):
    """Everything that a placement knows, about its elders and ancestors too."""
    known = []
    for node in placement.lineage():
        while node:
            known.append((node.square, node.number, node.tests, node.examined, node.solutions))
            node = node.elder
    return known


def replay(puzzle, strategy, limit):
    search = Search(puzzle, strategy)
    placements = [search.latest]
    while search.step < limit and (step := search.advance()):
        if step.kind == "place":
            placements.append(search.latest)
    return placements


@settings(max_examples=300)
@given(
    puzzles() | puzzles(max_size=32),
    strategies,
    st.integers(0, 4000),
    st.booleans(),
    st.sampled_from([1, 7, 40, 2048]),
)
def test_skipping_equals_replay(puzzle, strategy, limit, past_solutions, per_skip):
    expected = replay(puzzle, strategy, limit)
    skipper, placement = skipper_for(puzzle, strategy), root(puzzle, strategy)
    with (
        patch.object(skip_backtracking, "PLACEMENTS_PER_SKIP", per_skip),
        patch.object(skip_look_ahead, "PLACEMENTS_PER_SKIP", per_skip),
    ):
        while later := skipper.skip(placement, limit, past_solutions):
            assert later.number > placement.number
            assert facts(later) == facts(expected[later.number])
            assert past_solutions or expected[later.number - 1].solutions == placement.solutions
            placement = later
    assert placement.number == expected[-1].number


@given(puzzles(), strategies, st.integers(0, 600))
def test_a_resumed_search_carries_on_like_the_original(puzzle, strategy, limit):
    original = Search(puzzle, strategy)
    target = replay(puzzle, strategy, limit)[-1]
    while original.step < target.step:
        original.advance()
    resumed = Search(puzzle, strategy, target)
    for _ in range(100):
        assert resumed.calls() == original.calls()
        assert (resumed.step, resumed.work) == (original.step, original.work)
        over = resumed.exhausted or len(puzzle.fixed) == puzzle.size
        step = resumed.advance()
        assert step == original.advance()
        assert over == (step is None)


@given(puzzles(max_size=10), strategies)
def test_solve_counts_what_steps_yields(puzzle, strategy):
    kinds = [step.kind for step in steps(puzzle, strategy.name)]
    outcome = solve(puzzle, strategy.name)
    assert outcome.placements == kinds.count("place")
    assert outcome.backtracks == kinds.count("backtrack")
    assert outcome.tests == kinds.count("place") + kinds.count("reject")


@settings(max_examples=60)
@given(puzzles(min_size=6, max_size=9), strategies, st.sampled_from([3, 8192]))
def test_counting_equals_the_plain_search(puzzle, strategy, column_sets):
    search = Search(puzzle, strategy)
    while search.advance():
        pass
    with patch.object(counting, "MAX_COLUMN_SETS", column_sets):
        assert count(puzzle) == search.solutions
