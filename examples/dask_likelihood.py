"""Fits a logistic distribution to an array that is never held in memory: python examples/dask_likelihood.py [COUNT]

Each chunk is drawn when a task needs it, as it might be read from disk, and dropped when its sums are known.
"""

import sys

import dask
import dask.array as da
import numpy as np
from scipy.optimize import minimize
from sympy import exp, log, symbols

import formgen

x, loc, log_scale = symbols("x loc log_scale")
z = (x - loc) / exp(log_scale)
log_density = formgen.compile(log(exp(-z) / (1 + exp(-z)) ** 2) - log_scale, [x, loc, log_scale])

count = int(float(sys.argv[1])) if sys.argv[1:] else 200_000_000  # 1.6 GB
data = da.random.default_rng(0).logistic(3, 2, count, chunks=min(2_000_000, -(-count // 4)))


def loss(parameters):
    """The mean negative log-likelihood and its gradient, in one pass over the data."""
    values, gradients = log_density.value_and_grad(data, *parameters, wrt=("loc", "log_scale"))
    total, gradients = dask.compute(values.sum(), gradients)
    return -total / count, -np.array(gradients) / count


found = minimize(loss, [0.0, 0.0], jac=True, method="L-BFGS-B")
print(f"loc {found.x[0]:.1f}, scale {np.exp(found.x[1]):.1f}, after {found.nfev} passes over {count:,} numbers")
