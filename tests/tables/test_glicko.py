import pytest

from kibitz.tables.clocks import DAY_MS
from kibitz.tables.glicko import Rating


def test_glickmans_published_example():
    after = Rating(1500, 200).after([(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)])
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert after.volatility == pytest.approx(0.05999, abs=1e-5)


def test_a_huge_upset_is_still_a_sane_change():
    after = Rating(400, 45).after([(Rating(3200, 45), 1)])
    assert 400 < after.rating < 420
    assert 0.06 < after.volatility < 0.07


def test_a_rating_grows_less_sure_by_the_idle_week_up_to_a_newcomers():
    settled = Rating(1800, 60)
    deviations = [settled.as_of(days * DAY_MS).deviation for days in (6, 7, 100_000)]
    assert deviations == pytest.approx([60, 60.9, 350], abs=0.01)
