"""Routes for a group's progress, starting ratings and games on wooden boards."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
