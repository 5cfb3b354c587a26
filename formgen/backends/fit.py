"""Fit the polynomials of the math libraries. Running this module writes their coefficients into the runtime."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from flint import arb, arb_mat, arb_poly, ctx, fmpz_poly

RUNTIME = Path(__file__).parents[1] / "runtime"
NODES = 96  # Even, so that no node falls on a removable singularity in the middle of an interval.
REWEIGHTINGS = 6
DOUBLE_WORD_ERROR = 2.0**-90
_NOT_IN_OPENCL = ("log_cubic", "sinh", "sin", "cos", "atan")

Format = type[np.float32] | type[np.float64]


@dataclass(frozen=True)
class Polynomial:
    """An approximation of ``function(x)`` on ``[low, high]`` in powers of ``x - centre``."""

    name: str
    terms: int
    low: float
    high: float
    function: Callable[[arb], arb]
    weight: Callable[[arb], arb] = lambda x: arb(1)  # Relative error of the result per unit of error here.
    centre: float = 0


def fit(polynomial: Polynomial, dtype: Format) -> list[float]:
    """Return near-minimax coefficients, lowest power first.

    Lawson's reweighting takes a least-squares fit at Chebyshev nodes towards the minimax one. The
    coefficients are then rounded one at a time, so that the later ones absorb each rounding error.
    """
    low, high, terms = arb(polynomial.low), arb(polynomial.high), polynomial.terms
    nodes = [low + (high - low) * (arb(2 * i + 1) / (4 * NODES)).sin_pi() ** 2 for i in range(NODES)]
    powers = [[(x - polynomial.centre) ** j for j in range(terms)] for x in nodes]
    basis = arb_mat(powers)
    values = arb_mat([[polynomial.function(x)] for x in nodes]).mid()
    weights = [abs(polynomial.weight(x)).mid() for x in nodes]

    emphasis = [w * w for w in weights]
    for _ in range(REWEIGHTINGS):
        weighted = arb_mat([[e * p for p in row] for e, row in zip(emphasis, powers)]).transpose()
        gram, moments = weighted * basis, weighted * values
        errors = basis * gram.solve(moments, algorithm="approx") - values
        emphasis = [(e * w * abs(error.mid())).mid() for e, w, error in zip(emphasis, weights, errors.entries())]

    rounded: list[float] = []
    for first in range(terms):
        free = range(first, terms)
        system = arb_mat([[gram[i, j] for j in free] for i in free])
        rest = arb_mat([[moments[i, 0] - sum(gram[i, j] * c for j, c in enumerate(rounded))] for i in free])
        rounded.append(float(dtype(float(system.solve(rest, algorithm="approx")[0, 0]))))
    return rounded


def double_word_fit(polynomial: Polynomial, nodes: int = 160) -> tuple:
    """Return a Chebyshev series, cut off and rounded to pairs of doubles.

    That is its interval, bounds on its error and its slope, the high parts, and the low parts that matter.
    """
    middle, radius = (arb(polynomial.low) + polynomial.high) / 2, (arb(polynomial.high) - polynomial.low) / 2
    angles = [arb(2 * i + 1) / (2 * nodes) for i in range(nodes)]
    values = [polynomial.function(middle + radius * angle.cos_pi()).mid() for angle in angles]
    series = [
        sum(y * (j * angle).cos_pi() for y, angle in zip(values, angles)) * (1 + (j > 0)) / nodes for j in range(nodes)
    ]
    count = next(n for n in range(nodes) if sum(map(abs, series[n:])) < DOUBLE_WORD_ERROR)
    u = arb_poly([polynomial.centre - middle, 1]) * (1 / radius)
    whole = sum((arb_poly(fmpz_poly.chebyshev_t(j))(u) * series[j] for j in range(count)), arb_poly())
    terms, ends = whole.coeffs(), [end - polynomial.centre for end in (polynomial.low, polynomial.high)]
    sizes = [abs(float(c)) * max(map(abs, ends)) ** j for j, c in enumerate(terms)]
    paired = next(n for n in range(count + 1) if sum(sizes[n:]) * 2.0**-50 <= DOUBLE_WORD_ERROR)
    slope = max(abs(float(whole.derivative()(middle - polynomial.centre + radius * x.cos_pi()))) for x in angles)
    error = 4 * DOUBLE_WORD_ERROR + sum(sizes) * 2.0**-100
    lows = tuple(float(c - float(c)) for c in terms[:paired])
    return *ends, float(f"{error:.1e}"), float(f"{1.2 * slope:.1e}"), tuple(map(float, terms)), lows


def erfinv_at(w: arb) -> arb:
    """Return erfinv(x) where w = -log(1 - x^2)."""
    u = (-w).exp()
    return (u / (1 + (1 - u).sqrt())).mid().erfcinv()


def digamma_root() -> arb:
    """Return the positive root of digamma, by Newton's method."""
    x = arb(1.5)
    for _ in range(8):
        x = (x - x.digamma() / arb(2).zeta(x)).mid()
    return x


def polynomials(double: bool) -> Iterator[Polynomial]:
    """Yield the polynomials of one precision. The ``.cl`` files say how each is used."""

    def pick(single: int, wide: int) -> int:
        return wide if double else single

    def exp(r: arb) -> arb:
        return (r.expm1() - r) / r**2

    def log1p(f: arb) -> arb:
        return (f.log1p() - f) / f**2

    def log1p_cubic(f: arb) -> arb:
        return (log1p(f) + 0.5) / f

    def odd(function: Callable[[arb], arb]) -> Callable[[arb], arb]:
        """p in function(x) = x + x**3 p(x**2)."""
        return lambda s: (function(s.sqrt()) / s.sqrt() - 1) / s

    def cos(s: arb) -> arb:
        return (s.sqrt().cos() - 1) / s

    def erf(s: arb) -> arb:
        return s.sqrt().erf() / s.sqrt() - 1

    def erfcx(q: arb) -> arb:
        x = 3 * q / (1 - q)
        return ((x + 0.5) * (x * x).exp() * x.erfc() - 0.5) / q

    def erfinv(w: arb) -> arb:
        return (erfinv_at(w) / (1 - (-w).exp()).sqrt() - arb.pi().sqrt() / 2) / w

    def erfinv_tail(v: arb) -> arb:
        return erfinv_at(v**-4) * v**2 - 1

    def lgamma(x: arb) -> arb:
        return x.lgamma() / ((x - 1) * (x - 2))

    def lgamma_tail(s: arb) -> arb:
        x = s.rsqrt()
        return (x.lgamma() - (x - 0.5) * x.log() + x - (2 * arb.pi()).log() / 2) * x

    def digamma(x: arb) -> arb:
        return x.digamma() / (x - root)

    def digamma_tail(s: arb) -> arb:
        x = s.rsqrt()
        return (x.log() - 0.5 / x - x.digamma()) / s

    root = digamma_root()
    yield Polynomial("exp", pick(5, 10), -0.347, 0.347, exp, lambda r: r**2 / r.exp())
    yield Polynomial("expm1", pick(5, 10), -0.347, 0.347, exp, lambda r: r)
    yield Polynomial("log", pick(9, 20), -0.25, 0.5, log1p, lambda f: f)
    yield Polynomial("log1p_unit", pick(9, 20), 0, 1, log1p, lambda f: f)
    yield Polynomial("tanh", pick(6, 14), 0, 0.875**2, odd(arb.tanh), lambda s: s)
    yield Polynomial("log_cubic", pick(11, 23), -0.25, 0.5, log1p_cubic, lambda f: f**2)
    yield Polynomial("sinh", pick(3, 7), 0, 1, odd(arb.sinh), lambda s: s)
    yield Polynomial("sin", pick(3, 6), 0, 0.63, odd(arb.sin), lambda s: s)
    yield Polynomial("cos", pick(4, 7), 0, 0.63, cos, lambda s: s)
    yield Polynomial("atan", pick(9, 20), 0, 1, odd(arb.atan), lambda s: s)
    yield Polynomial("erf", pick(7, 12), 0, 1, erf)
    yield Polynomial("erf_tail", pick(6, 17), 1, pick(4, 6), lambda x: x.erfc().log(), arb.erfc, centre=1)
    yield Polynomial("erfcx", pick(11, 24), 0, 1, erfcx, lambda q: 2 * q, centre=0.5)
    yield Polynomial("erfinv", pick(10, 23), 0, 6, erfinv, lambda w: w / (1 + w / 4), centre=3)
    yield Polynomial("erfinv_tail", pick(11, 42), 0.19 if double else 0.31, 0.64, erfinv_tail, centre=0.4375)
    yield Polynomial("lgamma", pick(12, 27), 1, 3, lgamma, lambda x: 1 / lgamma(x), centre=2)
    yield Polynomial("lgamma_tail", pick(3, 10), 0, 1 / 9, lgamma_tail, arb.sqrt)
    yield Polynomial("digamma", pick(14, 30), 1, 3, digamma, lambda x: 1 / digamma(x), centre=2)
    yield Polynomial("digamma_tail", pick(3, 11), 0, 1 / 9, digamma_tail, lambda s: s)


def definitions(dtype: Format) -> Iterator[str]:
    """Yield the constants and polynomials of one precision as OpenCL C."""
    double = dtype is np.float64

    def literal(value: arb | float) -> str:
        return f"R({dtype(float(value))!s})"

    def rows(items: list[str]) -> list[str]:
        step = 2 if double else 3
        return [" ".join(items[i : i + step]) for i in range(0, len(items), step)]

    def horner(name: str, coefficients: list[float]) -> str:
        *rest, last = map(literal, coefficients)
        steps = [f"real p = {last};", *(f"p = fma(p, x, {c});" for c in reversed(rest)), "return p;"]
        return f"static inline real fg_{name}_poly(real x) {{\n    " + "\n    ".join(rows(steps)) + "\n}"

    ln2, root = arb(2).log(), digamma_root()
    grid = 2 ** (42 if double else 16)  # Coarse enough that LN2_HI times any exponent is exact.
    ln2_high, root_high = round(float(ln2) * grid) / grid, float(dtype(float(root)))
    constants = {
        "LOG2E": 1 / ln2,
        "LN2_HI": ln2_high,
        "LN2_LO": ln2 - ln2_high,
        "ROOT_HI": root_high,
        "ROOT_LO": root - root_high,
        "ERFINV_SLOPE": arb.pi().sqrt() / 2 - 1,
        "STIRLING": ((2 * arb.pi()).log() - 1) / 2,
    }
    for name, value in constants.items():
        yield f"#define FG_{name} {literal(value)}"

    bernoulli = [literal(arb.bernoulli(2 * j) / arb.fac_ui(2 * j)) for j in range(1, 10 if double else 6)]
    yield "#define FG_BERNOULLI {" + " \\\n    ".join(rows([f"{b}," for b in bernoulli])) + "}"

    for polynomial in (x for x in polynomials(double) if x.name not in _NOT_IN_OPENCL):
        coefficients = fit(polynomial, dtype)
        yield horner(polynomial.name, coefficients)
        if polynomial.name == "exp":
            yield horner("exp_scaled", [c * 2.0**-64 for c in (1, 1, *coefficients)])


def assignments() -> Iterator[str]:
    """Yield, as Python, what the array libraries need: float32's numbers and float64's for each name."""
    root = digamma_root()
    formats: tuple[Format, Format] = (np.float32, np.float64)
    highs = [float(dtype(float(root))) for dtype in formats]
    tables = {"digamma_root": [[high, float(root - high)] for high in highs]}
    for pair in zip(polynomials(double=False), polynomials(double=True)):
        tables[pair[0].name] = list(map(fit, pair, formats))
    for name, table in tables.items():
        rows = (
            textwrap.fill(f"{tuple(row)},", 120, initial_indent=" " * 4, subsequent_indent=" " * 5) for row in table
        )
        yield "\n".join([f"{name.upper()} = (", *rows, ")"])
    constants = {"pi": arb.pi(), "ln2": arb(2).log(), "digamma_zero": root, "half_log_two_pi": (2 * arb.pi()).log() / 2}
    yield from (f'{name.upper()} = "{value.str(60, radius=False)}"' for name, value in constants.items())
    yield "DOUBLE_WORD = {"
    for polynomial in (x for x in polynomials(double=True) if x.name != "log1p_unit"):
        fitted = double_word_fit(
            replace(polynomial, high=8.5, centre=4.75) if polynomial.name == "erf_tail" else polynomial
        )
        yield textwrap.fill(f'"{polynomial.name}": {fitted},', 120, initial_indent=" " * 4, subsequent_indent=" " * 8)
    yield "}"


def sources() -> dict[Path, str]:
    """Return the text of each file of coefficients."""
    header = "Written by `python -m formgen.backends.fit`. Do not edit."
    with ctx.workprec(600):
        opencl = [f"// {header}", "#if DOUBLE", *definitions(np.float64), "#else", *definitions(np.float32), "#endif"]
        python = [f"# {header}", "# fmt: off", *assignments()]
    files = {RUNTIME / "opencl" / "coefficients.cl": opencl, RUNTIME / "coefficients.py": python}
    return {path: "\n".join(lines) + "\n" for path, lines in files.items()}


if __name__ == "__main__":
    for path, text in sources().items():
        path.write_text(text)
