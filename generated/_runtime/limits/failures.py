"""Why an expansion stops. Of several reasons beneath one term, the one that is listed first counts."""

from collections.abc import Hashable


class Failure(Exception):
    pass


class Undefined(Failure):
    """The formula has no real value on this side of the point."""


class Vanishes(Failure):
    """A coefficient that must not be 0 is 0 at the point, so the chart needs another small variable."""


class Unsigned(Failure):
    """The result depends on the side that a small variable is on."""

    def __init__(self, key: Hashable) -> None:
        self.key = key


class TooShort(Failure):
    """The remainder is not small enough. A longer series may do."""


class NoLimit(Failure):
    """There is no limit, or none that a series can establish."""


PRECEDENCE = (Undefined, Vanishes, Unsigned, TooShort, NoLimit)


class Imprecise(Exception):
    """Telling a coefficient from 0 takes so many bits."""

    def __init__(self, bits: int) -> None:
        self.bits = bits


class Exhausted(Exception):
    """The work that one row may take is spent."""
