"""What a table remembers of each character's growth."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from world.kernel.records import PlayState


@dataclass(frozen=True, slots=True, kw_only=True)
class Career(PlayState):
    """Its id is "TABLE/CHARACTER"."""

    scope: str
    earned: int = 0
    spent: int = 0
    bought: tuple[str, ...] = ()
    paid_for: str = ""  # the latest finished story
    cheered_in: int = -1  # a scene's number
    # No undo takes these back, or it could be used to have them twice:
    dealt: Mapping[str, int] = field(default_factory=dict)  # dice, by house rule
    used: int = 0  # see `Growth.used`
    put_by: Mapping[str, int] = field(default_factory=dict)  # gauges, while the character is away

    @property
    def credits(self) -> int:
        return self.earned - self.spent


def unwound(before: Career | None, after: Career | None, now: Career | None) -> Career | None:
    if after is None or now is None:
        return now or before
    was = before or Career(id=now.id, scope=now.scope)
    if was.bought != after.bought:
        now = replace(now, bought=was.bought, spent=was.spent)
    if (was.paid_for, was.cheered_in) != (after.paid_for, after.cheered_in):
        now = replace(now, paid_for=was.paid_for, cheered_in=was.cheered_in)
    return replace(now, earned=now.earned - (after.earned - was.earned))
