"""Routes for puzzles, a member's own mistakes, and homework."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
