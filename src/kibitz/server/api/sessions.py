"""Routes for a member's sessions, and for lifting a lock."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
