"""What formgen raises and warns about."""


class FormulaError(ValueError):
    """A formula that cannot be compiled as written."""


class BuildError(Exception):
    """A build that was refused. Its output folder is as it was."""


class StabilityWarning(UserWarning):
    """A compiled formula that is still unstable at some input."""
