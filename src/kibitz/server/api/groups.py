"""Routes for groups, teachers and the staff log."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
