from random import Random

import pytest

from kibitz.club.lessons.pairs import Pupil, choose, level_for


def rounds(ratings, count):
    pupils = {str(rating): Pupil(str(rating), rating, []) for rating in ratings}
    for _ in range(count):
        pairs = choose(list(pupils.values()))
        for one, other in pairs:
            pupils[one].opponents.insert(0, other)
            if other:
                pupils[other].opponents.insert(0, one)
        yield pairs


def test_neighbours_in_strength_meet_and_the_odd_one_out_has_the_computer():
    [pairs] = rounds([1000, 1900, 1500, 2000, 1100], 1)
    assert set(map(frozenset, pairs)) == set(map(frozenset, [("2000", "1900"), ("1100", "1000"), ("1500", None)]))


@pytest.mark.parametrize("size", [0, 1, 2, 3, 4, 7, 12, 31])
def test_everyone_gets_one_game_and_a_fresh_opponent_while_there_is_one(size):
    ratings, met = Random(size).sample(range(600, 2200), size), []
    for pairs in rounds(ratings, 3):
        assert sorted(int(each) for pair in pairs for each in pair if each) == sorted(ratings)
        met += map(frozenset, pairs)
    assert size < 3 or len(set(met)) == len(met)


def test_the_computers_level_rises_with_the_rating():
    assert [level_for(rating) for rating in (400, 1500, 1800, 3000)] == [1, 2, 4, 8]
