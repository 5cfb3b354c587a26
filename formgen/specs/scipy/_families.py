"""From a distribution in standard form to SciPy's methods, with their location, scale and support."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature, signature
from typing import Any

from sympy import And, Eq, Expr, floor, log, oo

from formgen import Family, Formula, formula, where

from .._domains import POSITIVE

Standard = Callable[..., Expr]  # of the standardised variable and the shape parameters
Support = Callable[..., tuple[Any, Any]]  # of the shape parameters
_MEANINGS = {"pdf": "density", "pmf": "probability", "cdf": "distribution function", "sf": "survival function"}


def _names(function: Callable) -> list[str]:
    return list(signature(function).parameters)


class _Methods:
    """Formulas that take the same arguments and make the same demands of them."""

    def __init__(self, title: str, names: list[str], defaults: Mapping[str, int], **declarations: Any) -> None:
        self.title, self.declarations, self.made = title, declarations, dict[str, Formula]()
        kind, every = Parameter.POSITIONAL_OR_KEYWORD, [*names, *defaults]
        self.signature = Signature([Parameter(n, kind, default=defaults.get(n, Parameter.empty)) for n in every])

    def _add(self, name: str, body: Any, meaning: str, **declarations: Any) -> Formula:
        body.__name__, body.__signature__, body.__doc__ = name, self.signature, f"The {meaning} of {self.title}."
        self.made[name] = formula(body, **self.declarations, **declarations)
        return self.made[name]

    def add_with_log(self, name: str, body: Callable[..., Expr]) -> Formula:
        meaning, (span, log_span) = _MEANINGS[name], ("[0, inf]", None) if name == "pdf" else ("[0, 1]", "[-inf, 0]")
        plain = self._add(name, body, meaning, range=span, tags=["distribution", "probability"])
        tags = ["distribution", "log-space", *["likelihood"] * (name in ("pdf", "pmf"))]
        self._add(f"log{name}", lambda *args: log(plain(*args)), f"log-{meaning}", range=log_span, tags=tags)
        return plain


def _valid(domain: Mapping[str, str], requires: str | None) -> list[str]:
    """SciPy gives NaN at the open end of a parameter's domain, where a formula would give its limit."""
    return [f"{name} > 0" for name, span in domain.items() if span == POSITIVE] + ([requires] if requires else [])


def continuous(
    title: str,
    pdf: Standard,
    cdf: Standard | None = None,
    support: Support = lambda *_: (-oo, oo),
    requires: str | None = None,
    **domain: str,
) -> Family:
    """The distribution of loc + scale * z, where z has the given density and distribution function."""
    domain = {**domain, "scale": POSITIVE}
    names = ["x", *_names(pdf)[1:]]
    methods = _Methods(title, names, {"loc": 0, "scale": 1}, domain=domain, requires=_valid(domain, requires))

    def standardised(x: Expr, *parameters: Expr) -> tuple[Expr, list[Expr], Expr, Any, Any]:
        *shapes, loc, scale = parameters
        return (x - loc) / scale, shapes, scale, *support(*shapes)

    def density(*args: Expr) -> Expr:
        z, shapes, scale, lower, upper = standardised(*args)
        inside = And(*[lower <= z] * (lower != -oo), *[z <= upper] * (upper != oo))
        return pdf(z, *shapes) / scale if (lower, upper) == (-oo, oo) else where(inside, pdf(z, *shapes) / scale, 0)

    def distribution(*args: Expr) -> Expr:
        assert cdf
        z, shapes, _, lower, upper = standardised(*args)
        share = cdf(z, *shapes) if upper == oo else where(z < upper, cdf(z, *shapes), 1)
        return share if lower == -oo else where(lower < z, share, 0)

    methods.add_with_log("pdf", density)
    if cdf:
        below = methods.add_with_log("cdf", distribution)
        methods.add_with_log("sf", lambda *args: 1 - below(*args))
    return Family(**methods.made)


def discrete(title: str, pmf: Standard, support: Support, requires: str | None = None, **domain: str) -> Family:
    """The distribution of loc + z, where z is a whole number with the given probabilities."""
    names, whole = ["k", *_names(pmf)[1:]], {"k": "integers", "loc": "integers"}
    methods = _Methods(title, names, {"loc": 0}, domain=domain | whole, requires=_valid(domain, requires))

    def probability(k: Expr, *parameters: Expr) -> Expr:
        *shapes, loc = parameters
        z, (lower, upper) = k - loc, support(*shapes)
        inside = And(lower <= z, *[z <= upper] * (upper != oo), Eq(z, floor(z), evaluate=False))
        return where(inside, pmf(z, *shapes), 0)

    methods.add_with_log("pmf", probability)
    return Family(**methods.made)
