"""Loops in, the text of an LLVM module out."""

from .instructions import Module
from .kernel import Kernel

__all__ = ["Kernel", "Module"]
