"""The domains that the library shares."""

UNIT = "[0, 1]"
NONNEGATIVE = "[0, inf)"
POSITIVE = "(0, inf)"
BIT = "{0, 1}"
SIGN = "{-1, 1}"
LABEL = "integers [0, inf)"
