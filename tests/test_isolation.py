"""Tracing changes how SymPy behaves, and no other thread may notice, nor be noticed."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sympy as sp
from helpers import k, x, y
from sympy.core.parameters import evaluate

from formgen import formula
from formgen.backends.docs.maths.tracing import trace

n = sp.Symbol("n", integer=True)


@formula
def halved(x):
    return x / 2


def elsewhere(work):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


def touchy(x):
    """Terms that come out otherwise in a trace."""
    return (
        2 * (x + 1),
        3 * (sp.sqrt(2) + 1),
        sp.Abs(1 - x),
        sp.Sum(sp.Piecewise((x, n > 1), (0, True)) * n, (n, 1, 3)),
        sp.Max(y, x, 1, sp.sin(x), sp.exp(y)),
    )


def observed(x):
    return sp.srepr(touchy(x)), sp.tanh(1 + sp.I).is_finite, sp.simplify((y - x) / (x - y)), x == 0, bool(x)


@pytest.mark.parametrize("depth", [0, 40], ids=["shallow", "deep"])
@pytest.mark.parametrize("run", [lambda spec: spec.program, trace], ids=["compiler", "docs"])
def test_another_thread_sees_plain_sympy(run, depth):
    seen = []

    @formula
    def spec(x):
        term = sum(touchy(x)[:3])
        for _ in range(depth):
            term = sp.sin(term)
        seen.append((x, elsewhere(lambda: observed(x))))
        return term

    run(spec)
    sp.core.cache.clear_cache()
    assert seen and all(found == observed(argument) for argument, found in seen)


def test_a_trace_is_the_same_whatever_another_thread_builds():
    def traced(meanwhile):
        def spec(x):
            meanwhile(lambda: touchy(x))
            return touchy(x)[:4]

        return formula(spec).program.outputs

    def unevaluated(work):
        with evaluate(False):
            work()

    alone = traced(lambda work: None)
    assert traced(elsewhere) == alone
    assert traced(lambda work: elsewhere(lambda: unevaluated(work))) == alone


def test_a_trace_is_the_same_whatever_its_caller_has_set():
    def traced():
        spec = formula(lambda z: sp.Sum(halved(z + z), k) / k.size, axes={"z": k}, assume="z + z < 3")
        return spec.program.digest

    with evaluate(False):
        unevaluated = traced()
    assert unevaluated == traced()


def test_sympy_is_as_it_was_after_a_trace_that_fails():
    before, methods = observed(x), dict(vars(sp.Expr))
    with pytest.raises(ValueError, match="ZeroDivisionError"):
        formula(lambda _: [touchy(x), 1 / 0]).program  # noqa: B018
    assert observed(x) == before and dict(vars(sp.Expr)) == methods


def test_a_spec_may_turn_evaluation_off_itself():
    @formula
    def spec(x):
        doubled = x + x
        with evaluate(False):
            return doubled, x + x

    assert [term.is_Add for term in spec.expression] == [False, True]
