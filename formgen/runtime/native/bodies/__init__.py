"""The mathematical functions, each written once for every precision. Importing a family records its functions."""

from . import circular, error_functions, exponential, gamma
from .primitives import FUNCTIONS

__all__ = ["FUNCTIONS", "circular", "error_functions", "exponential", "gamma"]
