"""What kernels need at run time. `formgen build` copies this package into its output."""

from math import inf, nan

from .arrays import Array
from .blocked import numpy_kernel
from .call import Call
from .family import Family
from .kernel import Kernel, careful_twin
from .report import Accuracy, Report
from .signature import Argument, Domain, Signature

__all__ = [
    "Accuracy",
    "Argument",
    "Array",
    "Call",
    "Domain",
    "Family",
    "Kernel",
    "Report",
    "Signature",
    "careful_twin",
    "inf",
    "nan",
    "numpy_kernel",
]
