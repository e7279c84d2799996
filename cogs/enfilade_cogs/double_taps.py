"""Catching a double tap on a button whose roll moves no game on, and so never goes stale."""

import time

from enfilade.core.refusal import Refusal

MOMENT_S = 2.0


class DoubleTaps:
    def __init__(self) -> None:
        self._tapped_at: dict[tuple[int, str], float] = {}

    def check(self, message: int, button: str) -> None:
        now = time.monotonic()
        self._tapped_at = {key: at for key, at in self._tapped_at.items() if now - at < MOMENT_S}
        if (message, button) in self._tapped_at:
            raise Refusal(
                "That button was tapped a moment ago, so I did it once. For another go, tap it "
                "again."
            )
        self._tapped_at[message, button] = now
