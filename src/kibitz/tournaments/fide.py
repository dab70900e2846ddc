"""The one adapter to gacrux, FIDE's checker: the Dutch system, the Berger tables and the tie-breaks.

gacrux is imported where it is used, so that only the processes that pair or rank pay for it. It is given no date, and
so applies its latest rules, those of 2026. It knows an entrant by their place in the list, from 1, and the bye as 0.
"""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import Any

from kibitz.tournaments.tournament import FORFEITS, Absence, Pairing, Result, Seats, Standing, Tournament

_Json = dict[str, Any]

_BYE = 0
_LARGE_BRACKET = 15  # pairs
# A win, a draw, a loss, an unplayed zero, and the pairing bye.
_SCORES = {"W": Decimal("1.0"), "D": Decimal("0.5"), "L": Decimal("0.0"), "Z": Decimal("0.0"), "P": "W"}
_ABSENCES: dict[Absence, str] = {"zero": "Z", "half": "D", "full": "W"}
_RESULTS: dict[Result | None, str] = {
    "1-0": "WL",
    "0-1": "LW",
    "1/2-1/2": "DD",
    "+-": "WZ",
    "-+": "ZW",
    "--": "ZZ",
    None: "LL",  # nobody has scored yet
}


def berger(players: int) -> list[list[tuple[int, int]]]:
    """Each round's boards for an even number of players, numbered from 0."""
    from gacrux.berger import bergertablesGeneric

    rounds = bergertablesGeneric(players)["pairing"].values()
    return [[(board["white"] - 1, board["black"] - 1) for board in boards.values()] for boards in rounds]


def dutch(
    tournament: Tournament, rounds: int, apart: Sequence[Collection[str]] = (), waived: Collection[Seats] = ()
) -> list[Seats] | None:
    """The next round of `rounds` in board order, or None if the rules allow none.

    No two of one group in `apart` meet. The pairs in `waived` may meet whatever the rules say.
    """
    from gacrux.crosstabledutch import crosstable_dutch
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    round = tournament.round + 1
    places = _places(tournament)
    event = _event(tournament, max(rounds, round))
    event["topColor"] = "w" if top_seed_moves_first(tournament) else "b"
    event["prohibited"] = [
        {"firstRound": round, "lastRound": round, "competitors": [places[id] for id in group]} for group in apart
    ]

    class Waiving(crosstable_dutch):  # type: ignore[misc]
        def init_engine(self, *arguments: object) -> tuple[object, object]:
            competitors, edges = super().init_engine(*arguments)
            for first, second in waived:
                edges[places[first]][places[second]].update(canmeet=True, qc=True)
            return competitors, edges

    class Engine(pairing_dutch):  # type: ignore[misc]
        get_crosstable = Waiving

        def compute_hamilton(self, nodes: list[_Json], edges: list[_Json]) -> list[_Json]:
            # gacrux takes its quick way only if a player could float down from the next bracket too. From the lowest,
            # with no bye, nobody needs to. Left unsaid, that costs round 2 seconds for 200 and minutes for 1,000.
            levels: list[_Json] = super().compute_hamilton(nodes, edges)
            if nodes[-1]["cid"] != _BYE and levels[1].get("cur_pairs", 0) >= _LARGE_BRACKET:
                levels[1]["cross_hamilton"] = 0
            return levels

    engine = Engine(event, round, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(checkonly=False)
    except GacruxNoLegalPairing:
        return None
    boards = sorted((pair for bracket in brackets for pair in bracket["pairs"]), key=lambda pair: pair["board"])
    ids = [entrant.id for entrant in tournament.entrants]
    return [(ids[pair["w"] - 1], None if pair["b"] == _BYE else ids[pair["b"] - 1]) for pair in boards]


def top_seed_moves_first(tournament: Tournament) -> bool:
    """FIDE's initial colour, as the first game of the highest seed shows it."""
    places = _places(tournament)
    games = [
        (pairing.round, *map(places.__getitem__, pairing.seats))
        for pairing in tournament.pairings
        if not pairing.is_bye
    ]
    if not games:
        return not tournament.rules.black_starts
    _, first, second = min(games, key=lambda game: (game[0], min(game[1:])))
    return first < second


def ranked(tournament: Tournament, rounds: int) -> list[Standing]:
    """After the latest round of `rounds`. A tie-break that lacks a rating or a game to work from is 0."""
    from gacrux.tiebreak import tiebreak

    codes = tournament.rules.tiebreaks
    event = _event(tournament, max(rounds, tournament.round))
    is_swiss = tournament.rules.format == "swiss"
    options = {"tiebreak": ["PTS", *codes], "check": False, "swiss": is_swiss, "pre_determined": not is_swiss}
    rows = tiebreak(event, tournament.round, options).compute_tiebreaks(event, options)["competitors"]
    standings = []
    for entrant, row in zip(tournament.entrants, rows, strict=True):
        points, *values = (float(value or 0) for value in row["tiebreakScore"])
        standings.append(Standing(row["rank"], entrant.id, points, dict(zip(codes, values, strict=True))))
    return sorted(standings, key=lambda standing: standing.rank)


def _places(tournament: Tournament) -> dict[str | None, int]:
    return {None: _BYE, **{entrant.id: place for place, entrant in enumerate(tournament.entrants, 1)}}


def _event(tournament: Tournament, rounds: int) -> _Json:
    return {
        "tournamentType": tournament.rules.format,
        "teamTournament": False,
        "numRounds": rounds,
        "currentRound": tournament.round,
        "scoreSystem": {"game": _SCORES},
        "competitors": [
            {
                "cid": place,
                "random": place,  # or gacrux draws lots
                "present": entrant.is_available(tournament.round + 1),
                "rating": {"rating": entrant.rating} if entrant.rating else None,
            }
            for place, entrant in enumerate(tournament.entrants, 1)
        ],
        "gameList": list(_games(tournament)),
    }


def _games(tournament: Tournament) -> Iterator[_Json]:
    """A missed round has no entry. A later entry replaces an earlier one, so a pairing overrides an absence."""
    places = _places(tournament)
    for entrant in tournament.entrants:
        for round, absence in entrant.absences.items():
            if round <= tournament.round:
                yield _game(round, [places[entrant.id]], _ABSENCES[absence], played=False)
    for pairing in tournament.pairings:
        seats = [places[id] for id in pairing.seats if id is not None]
        if pairing.is_bye:
            scores = pairing.winner is not None
            yield _game(pairing.round, seats, "P" if scores else "Z", played=scores)
        else:
            yield _game(pairing.round, seats, _RESULTS[pairing.result], played=_is_played(tournament, pairing))


def _is_played(tournament: Tournament, pairing: Pairing) -> bool:
    """A Swiss game under way already counts as a meeting. A round robin's may be weeks off."""
    if pairing.result is None:
        return tournament.rules.format == "swiss"
    return pairing.result not in FORFEITS


def _game(round: int, seats: Sequence[int], results: str, played: bool) -> _Json:
    sides = [{"cid": place, "result": result} for place, result in zip(seats, results, strict=True)]
    return {"round": round, "played": played, **dict(zip(("white", "black"), sides, strict=False))}
