"""The route that says how strong the computer is."""

from dataclasses import dataclass

from fastapi import APIRouter

from kibitz.games.catalogue import CATALOGUE

router = APIRouter(prefix="/v1")


@dataclass(frozen=True, slots=True)
class Levels:
    ratings: dict[str, list[int]]


@router.get("/computer/levels")
async def show_levels() -> Levels:
    """A rough rating for each level from 1 up, in the games where they have been measured."""
    return Levels({name: list(game.level_ratings) for name, game in CATALOGUE.items() if game.level_ratings})
