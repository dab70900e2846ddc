"""Which of FIDE's tie-breaks each format offers, by their codes in the Handbook, C.07."""

from kibitz.tournaments.tournament import Format

_FOR_BOTH = ("DE", "SB", "SB/C1", "WIN", "WON", "BPG", "BWG", "KS")
_BY_RATING = ("ARO", "ARO/C1", "TPR", "PTP", "APRO", "APPO")
# In a round robin all meet the same opponents, in an order that they did not earn, so these would say nothing.
_FOR_SWISS = ("BH/C1", "BH", "BH/C2", "BH/M1", "BH/M2", "AOB", "FB", "PS", "PS/C1", "REP")

_OFFERED: dict[Format, tuple[str, ...]] = {
    "swiss": _FOR_SWISS + _FOR_BOTH + _BY_RATING,
    "round_robin": _FOR_BOTH + _BY_RATING,
}
_DEFAULT: dict[Format, tuple[str, ...]] = {
    "swiss": ("BH/C1", "BH", "SB", "DE"),
    "round_robin": ("DE", "WIN", "SB", "KS"),
}


def offered(format: Format) -> tuple[str, ...]:
    return _OFFERED.get(format, ())


def default(format: Format) -> tuple[str, ...]:
    return _DEFAULT.get(format, ())
