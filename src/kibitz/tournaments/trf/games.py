"""Joins what two players' lines say of one game."""

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments.tournament import FORFEITS, Result
from kibitz.tournaments.trf.players import Entry

# What the first mover's line says, and then the second's. We write the first of each.
CODES: dict[Result | None, tuple[str, ...]] = {
    "1-0": ("10", "1 "),
    "0-1": ("01", " 1"),
    "1/2-1/2": ("==",),
    "+-": ("+-", "+0", "+ ", "+Z", "1-"),
    "-+": ("-+", "0+", " +", "Z+", "-1"),
    "--": ("--", "00", "0-", "-0"),
    None: ("  ", "ZZ"),  # lichess writes Z for a game under way
}
_RESULTS = {codes: result for result, spellings in CODES.items() for codes in spellings}


def game(round: int, number: int, own: Entry, other: Entry | None, line: int) -> tuple[int, int, Result | None]:
    """The first mover, the second and the result. `other` is the opponent's entry for that round."""
    if other is None or other.opponent != number or own.opponent == number:
        raise InvalidValueError(
            "line {line}, round {round}: player {number} meets {opponent}, whose own line does not say so",
            key="trf_one_sided_game",
            line=line,
            round=round,
            number=number,
            opponent=own.opponent,
        )
    moves_first = own.colour == "w" or other.colour == "b" or own.colour == other.colour
    first, second = (own, other) if moves_first else (other, own)
    codes = first.result + second.result
    if codes not in _RESULTS:
        raise InvalidValueError(
            "line {line}, round {round}: “{own}” and the opponent's “{other}” do not make a win, a draw or a forfeit",
            key="trf_results_disagree",
            line=line,
            round=round,
            own=str(own).strip(),
            other=str(other).strip(),
        )
    if own.colour == other.colour and _RESULTS[codes] not in FORFEITS:
        raise InvalidValueError(
            "line {line}, round {round}: of players {number} and {opponent}, one must have White and the other Black",
            key="trf_colours_disagree",
            line=line,
            round=round,
            number=number,
            opponent=own.opponent,
        )
    return second.opponent, first.opponent, _RESULTS[codes]
