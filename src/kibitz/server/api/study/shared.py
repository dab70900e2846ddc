"""Routes for a board that a teacher leads."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
