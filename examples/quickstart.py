"""Compiles a textbook loss and runs it beside SymPy's own lambdify."""

import numpy as np
from sympy import exp, lambdify, log, symbols

import formgen

x, t = symbols("x t")
p = 1 / (1 + exp(-x))
loss = -(t * log(p) + (1 - t) * log(1 - p))
scores = np.array([-1000.0, -40.0, 0.0, 40.0, 1000.0])

with np.errstate(all="ignore"):
    print("lambdify", lambdify([x, t], loss)(scores, 1))

kernel = formgen.compile(loss, [x, t], domain={"t": "[0, 1]"})
value, gradient = kernel.value_and_grad(scores, 1, wrt="x")
print("formgen ", value)
print("gradient", gradient)
