"""The Share dialog's fields."""

from typing import NamedTuple

from explorer.state.link_text import read_step, write_step
from queens.refusal import Refusal


class ShareForm(NamedTuple):
    first: str  # as typed
    last: str
    plays_range: bool = False
    done: str | None = None  # the key of a message such as "Copied"

    def range(self) -> tuple[int, int]:
        first, last = read_step(self.first), read_step(self.last)
        if first > last:
            raise Refusal("range", first=write_step(first), last=write_step(last))
        return first, last
