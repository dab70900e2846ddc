"""Routes for study."""

from fastapi import APIRouter

from kibitz.server.api.study import analysis, chapters, practice, reviews, shared, studies

router = APIRouter()
for routes in analysis, chapters, reviews, studies, shared, practice:
    router.routes.extend(routes.router.routes)
