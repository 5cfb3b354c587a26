"""The rules, by family. Each is an equality; the tests hold every one to exact arithmetic."""

from . import axes, candidates, choices, functions, logarithms, tidying, zeros

# Never worse than what they replace, so always applied.
IDENTITIES = [*tidying.RULES, *choices.RULES, *functions.RULES, *axes.RULES, *logarithms.RULES]
# Applied last, since they hide a product from the others.
ZERO_FACTORS = zeros.RULES
# Offered to the search.
CANDIDATES = candidates.RULES
