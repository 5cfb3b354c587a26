import subprocess
import sys

import numpy as np
import sympy

from formgen import Axis

x, y, t = sympy.symbols("x y t", real=True)
k, j, m = Axis("k"), Axis("j"), Axis("m")
z, w = sympy.IndexedBase("z")[k], sympy.IndexedBase("w")[k]


def close(got, want, ulps=8, floor=0):
    """Equal in shape, and within some ULPs of the result's dtype. `floor` is the size of what may have cancelled."""
    got, info = np.asarray(got), np.finfo(np.asarray(got).dtype)
    with np.errstate(all="ignore"):
        want = np.asarray(want, float).astype(got.dtype)
    assert got.shape == want.shape
    np.testing.assert_allclose(got, want, rtol=ulps * info.eps, atol=max(ulps * info.eps * floor, info.tiny))


def python(*arguments, cwd=None, env=None):
    return subprocess.run([sys.executable, *map(str, arguments)], cwd=cwd, env=env, capture_output=True, text=True)


def cli(*arguments, **options):
    return python("-m", "formgen", *arguments, **options)
