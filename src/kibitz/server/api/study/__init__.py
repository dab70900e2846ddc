"""Routes for study."""

from fastapi import APIRouter

from kibitz.server.api.study import analysis, practice, reviews, shared, studies

router = APIRouter()
for routes in analysis, reviews, studies, shared, practice:
    router.include_router(routes.router)
