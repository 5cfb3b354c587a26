"""The OpenCL side of the runtime."""

from .drivers import reveal_drivers
from .kernel import OpenCLKernel
from .stages import Contraction, Fused, Pipeline

reveal_drivers()

__all__ = ["Contraction", "Fused", "OpenCLKernel", "Pipeline"]
