from itertools import islice
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from queens import Puzzle, count, solve, steps
from queens.fast import counting, skip_backtracking, skip_look_ahead, skipper_for
from queens.placement import root
from queens.search import Search
from queens.strategies import strategy_named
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


@settings(max_examples=200)
@given(
    puzzles(min_size=6, max_size=9),
    strategies,
    st.sampled_from([1, 3, counting.ENDING_ROWS]),
    st.sampled_from([3, counting.TOPS_PER_BATCH]),
    st.sampled_from([1, counting.TOPS_PER_SLICE]),
)
def test_counting_equals_the_plain_search(puzzle, strategy, ending_rows, per_batch, per_slice):
    search = Search(puzzle, strategy)
    while search.advance():
        pass
    with patch.multiple(
        counting, ENDING_ROWS=ending_rows, TOPS_PER_BATCH=per_batch, TOPS_PER_SLICE=per_slice
    ):
        assert count(puzzle) == search.solutions
        fractions = [0, *counting.count_in_slices(puzzle), 1]
    assert fractions == sorted(fractions)


def test_counting_a_symmetric_board_with_blocked_squares():
    puzzle = Puzzle(9, blocked="a1,i1,e5,c7,g7")
    search = Search(puzzle, strategy_named("backtracking"))
    while search.advance():
        pass
    assert count(puzzle) == search.solutions


def test_counting_the_largest_board_pauses_and_reports_progress():
    with patch.object(counting, "TOPS_PER_BATCH", 100):
        fractions = [0, *islice(counting.count_in_slices(Puzzle(32)), 20_000), 1]
    assert fractions == sorted(fractions)
    assert 0 < fractions[-2] < 1
