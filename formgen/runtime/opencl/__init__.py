"""The OpenCL side of the runtime."""

from .kernel import OpenCLKernel
from .stages import Contraction, Fused, Pipeline

__all__ = ["Contraction", "Fused", "OpenCLKernel", "Pipeline"]
