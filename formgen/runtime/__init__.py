"""What kernels need at run time. `formgen build` copies this package into its output."""

from math import inf, nan
from types import ModuleType
from typing import Any

from .arrays import Array
from .call import Call
from .family import Family
from .frameworks import framework_kernel
from .home import Built
from .index import on_demand
from .kernel import Kernel
from .numpy.kernel import numpy_kernel
from .report import Accuracy, Report
from .signature import Argument, Domain, Signature

Arithmetic = ModuleType  # what a careful path computes in: `wide` or `exact`
Arrays = Any  # the functions of `arrays`, or what records their use
Balls = Any  # and its arrays
Tensor = Any  # PyTorch's or JAX's

__all__ = [
    "Accuracy",
    "Argument",
    "Arithmetic",
    "Array",
    "Arrays",
    "Balls",
    "Built",
    "Call",
    "Domain",
    "Family",
    "Kernel",
    "Report",
    "Signature",
    "Tensor",
    "framework_kernel",
    "inf",
    "nan",
    "numpy_kernel",
    "on_demand",
]
