"""Routes for analysis of a position."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
