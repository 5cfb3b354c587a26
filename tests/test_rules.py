"""Every rule, held to exact arithmetic on its own pattern."""

import numpy as np
import pytest
from flint import ctx

from formgen.accuracy.oracle import Enclosures
from formgen.accuracy.samples import ORDINARY, Sampler
from formgen.graph.build import erf, exp, log, substitute
from formgen.graph.node import Node, inputs, walk
from formgen.graph.operations import OPERATIONS, expansion, meaning, partials
from formgen.graph.ranges import bounds
from formgen.language.program import Program
from formgen.runtime import Argument, Domain, Signature
from formgen.stability import rules
from formgen.stability.matching import AXIS, wildcard

ALL_RULES = [rule for family in vars(rules).values() if isinstance(family, list) for rule in family if callable(rule)]


def enclosures(*nodes):
    """Arb balls of the nodes on ordinary samples of their inputs."""
    found = inputs(nodes) or [wildcard("unused")]
    arguments = tuple(Argument(n.attr.name, tuple(a.name for a in n.attr.axes), Domain(*n.attr.domain)) for n in found)
    program = Program(Signature("rule", arguments, sizes={"k": "n", "j": 2}), nodes)
    enclose = Enclosures(Sampler(program, np.float64, 0).draw(600, lambda s: s.families == ORDINARY))
    with ctx.workprec(300):
        return [x.ravel() for x in np.broadcast_arrays(*map(enclose, nodes), enclose(found[0]))][:-1]


def assert_equal(before, after, bits=150):
    pairs = [(a, b) for a, b in zip(*enclosures(before, after)) if a.is_finite()]
    assert len(pairs) >= 5
    with ctx.workprec(300):
        assert all(abs(a - b) <= abs(a) * 2.0**-bits + 2.0**-200 for a, b in pairs)


@pytest.mark.parametrize("rule", ALL_RULES, ids=lambda rule: rule.name)
def test_a_rule_is_an_equality(rule):
    rewritten = rule(rule.pattern)
    assert rewritten is not None and rewritten is not rule.pattern
    assert_equal(rule.pattern, rewritten)


@pytest.mark.parametrize("rule", [r for r in ALL_RULES if r.pattern.op in ("add", "mul")], ids=lambda rule: rule.name)
def test_a_rule_holds_in_a_scaled_or_longer_sum_or_product(rule):
    other = wildcard("other")
    forms = (
        [other**2 - rule.pattern, -rule.pattern]
        if rule.pattern.op == "add"
        else [other * rule.pattern**2, other * rule.pattern]
    )
    rewritten = {longer: found for longer in forms if (found := rule(longer)) not in (None, longer)}
    assert rewritten
    for longer, found in rewritten.items():
        assert_equal(longer, found)


def example(op):
    a, b, z, g = wildcard("a"), wildcard("b"), wildcard("z", along=True), wildcard("g", along=True)
    if op in ("logsumexp", "softmax", "log_softmax", "log_softmax_pullback"):
        return Node(op, (z, g)[: 1 + op.endswith("pullback")], AXIS)
    count = 2 if op in ("power", "atan2", "logaddexp", "erf_between", "maximum", "minimum", "weighted") else 1
    return Node(op, (a, b)[:count], {"root": 3, "polygamma": 1}.get(op))


@pytest.mark.parametrize("op", [name for name, operation in OPERATIONS.items() if operation.expansion])
def test_a_primitive_is_computed_as_it_is_defined(op):
    node = example(op)
    textbook = {"erf_between": lambda a, b: erf(b) - erf(a), "hypot": lambda a: exp(log(a) / 2)}
    defined = textbook[op](*node.args) if op in textbook else meaning(node)
    assert defined is not expansion(node)
    assert_equal(defined, expansion(node))


ELEMENTWISE = [
    name for name, o in OPERATIONS.items() if o.derivative and name not in ("add", "mul", "within", "frozen")
]


@pytest.mark.parametrize("op", ELEMENTWISE)
def test_a_derivative_matches_a_difference_quotient(op):
    node, step = example(op), 2.0**-80
    for arg, partial in zip(node.args, partials(node)):
        ahead, behind = (substitute(node, {arg: arg + h}) for h in (step, -step))
        assert_equal((ahead - behind) / (2 * step), partial, bits=120)


@pytest.mark.parametrize("op", ELEMENTWISE)
@pytest.mark.parametrize("span", [(-3.0, -0.25), (-0.5, 0.75), (0.0, 1.0), (1.0, 4.0)])
def test_an_interval_holds_every_value(op, span):
    node = example(op)
    node = substitute(node, {arg: wildcard(arg.attr.name, type(bounds(arg))(*span)) for arg in node.args})
    for part in walk([node, expansion(node)]):
        if OPERATIONS[part.op].derivative:
            lo, hi = bounds(part)
            assert not any(value < lo or value > hi for value in enclosures(part)[0])
