"""Errors of the pick services. The codes are the constants of PickResult.msg."""

from enum import IntEnum


class PickErrorCode(IntEnum):
    NO_CANDIDATE = 2
    NOT_ON_OFFER = 3
    STALE_INPUT = 4
    FRAME_NOT_FIXED = 5
    UNKNOWN_TOKEN = 6
    BAD_REQUEST = 7
    INVALID_FRAME = 8
    TF_JUMP = 9
    FRUIT_MOVED = 10
    FRUIT_MISSING = 11
    APPROACH_BLOCKED = 12
    FRUIT_NOT_PICKABLE = 13
    PLANNER_RESTARTED = 14
    DUPLICATE_NODE = 15


class PickRequestError(Exception):
    def __init__(self, code: PickErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code
