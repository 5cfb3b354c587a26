"""Makes installed drivers visible, before anything asks for the list of platforms."""

import os
import sys
from pathlib import Path


def reveal_drivers() -> None:
    """Point the loader at drivers that come without a usable .icd file. It looks only once."""
    intel = Path(sys.prefix, "lib", "libintelocl.so")
    drivers = [str(intel)] if intel.exists() else []
    if Path("/dev/nvidiactl").exists() and not Path("/etc/OpenCL/vendors/nvidia.icd").exists():
        from ctypes.util import find_library

        drivers.append(find_library("nvidia-opencl") or "libnvidia-opencl.so.1")
    if drivers:
        os.environ.setdefault("OCL_ICD_FILENAMES", os.pathsep.join(drivers))
