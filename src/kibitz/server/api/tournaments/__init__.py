"""Routes for tournaments."""

from fastapi import APIRouter

from kibitz.server.api.tournaments import events, files, ladder, rounds

router = APIRouter()
for routes in files, events, rounds, ladder:
    router.routes.extend(routes.router.routes)
