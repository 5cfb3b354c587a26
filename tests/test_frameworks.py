"""The backends torch and jax, through each framework's own differentiation."""

import io
import math
import pickle
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import sympy as sp
import torch
from helpers import cli, close, j, k, python, x, y, z
from scipy import special
from sympy import Sum, exp, log, sqrt
from torch.fx.experimental.proxy_tensor import make_fx

import formgen
from formgen import formula
from formgen.inspection.audit import audit
from formgen.specs import costs, nnet

pytestmark = pytest.mark.filterwarnings(r"ignore:.*torch\.jit\.script:DeprecationWarning")
random = np.random.default_rng(0)


class Torch:
    name, array, grad, vmap = "torch", torch.tensor, staticmethod(torch.func.grad), staticmethod(torch.func.vmap)
    forward, reverse = staticmethod(torch.func.jacfwd), staticmethod(torch.func.jacrev)
    jit = partial(torch.compile, backend="aot_eager", fullgraph=True)


class Jax:
    name, array, grad, vmap = "jax", staticmethod(jnp.asarray), staticmethod(jax.grad), staticmethod(jax.vmap)
    forward, reverse, jit = staticmethod(jax.jacfwd), staticmethod(jax.jacrev), staticmethod(jax.jit)


@pytest.fixture(params=[Torch, Jax], ids=["torch", "jax"])
def fw(request):
    torch.compiler.reset()
    jax.config.update("jax_enable_x64", True)
    return request.param


@pytest.fixture
def make(fw):
    return partial(formgen.compile, backend=fw.name)


@formula(axes={"W": (k, j), "v": j})
def layer(W, v, b):
    return sp.tanh(Sum(W * v, j) + b)


def test_softplus_and_its_derivatives_in_the_tails(fw, make, dtype):
    f, at = make(nnet.softplus), np.array([-1000, -40, 0, 40, 1000.0])
    given, p = fw.array(at.astype(dtype)), special.expit(at)
    assert type(f(given)) is type(given) and f(given).dtype == given.dtype
    close(f(given), np.logaddexp(0, at), 2)
    close(fw.vmap(fw.grad(f))(given), p, 2)
    close(fw.vmap(fw.grad(fw.grad(f)))(given), p * p[::-1], 4)


def test_a_third_derivative(fw, make):
    close(fw.grad(fw.grad(fw.grad(make(sp.atan(x), [x]))))(fw.array(np.array(2.0))), 22 / 125)


def test_the_careful_path_under_a_compiler_and_vmap(fw, make, dtype):
    f, big = make(sqrt(x**2 + y**2), [x, y]), np.finfo(dtype).max / 8
    a, b = fw.array(dtype([3 * big, 3, 0, np.inf])), fw.array(dtype([4 * big, 4, 0, 1]))
    close(fw.jit(lambda a, b: f(a, b))(a, b), [5 * big, 5, 0, np.inf])
    close(fw.jit(fw.vmap(fw.grad(f)))(a, b), [0.6, 0.6, 0, 1])


def test_a_removable_singularity_twice_differentiated(fw, make):
    f, at = make(sp.sin(x) / x, [x]), fw.array(np.array([0, 1e-7]))
    close(fw.vmap(fw.grad(f))(at), [0, -1e-7 / 3 + 1e-21 / 30])
    close(fw.vmap(fw.grad(fw.grad(f)))(at), [-1 / 3, -1 / 3 + 1e-15])


@pytest.mark.parametrize("outer", ["forward", "reverse"])
@pytest.mark.parametrize("inner", ["forward", "reverse"])
def test_a_hessian_in_every_order_of_modes(fw, make, outer, inner):
    f, scores = make(log(Sum(exp(z), k)), [z]), np.array([1.0, -2, 900, 899])
    p = special.softmax(scores)
    close(getattr(fw, outer)(getattr(fw, inner)(f))(fw.array(scores)), np.diag(p) - np.outer(p, p))


def test_a_hessian_under_a_compiler(fw, make):
    close(fw.jit(fw.forward(fw.grad(make(nnet.softplus))))(fw.array(np.array(0.0))), 0.25)


def test_several_outputs_in_forward_mode(fw, make):
    f, a, b = make((x * y, x + y**2), [x, y]), fw.array(np.array([1.0, 2])), fw.array(np.array(3.0))
    close(np.array(fw.forward(f, 1)(a, b)), [[1, 2], [6, 6]])
    close(np.array(fw.reverse(f, 0)(a, b)), [3 * np.eye(2), np.eye(2)])
    assert fw.forward(fw.forward(lambda b: f(a, b)[1].sum()))(b) == 4


def test_weights_that_a_batch_shares(fw, make):
    f, host = make(layer), formgen.compile(layer)
    W, rows, b = given = random.normal(size=(3, 4)), random.normal(size=(5, 4)), np.array(0.5)
    arrays = list(map(fw.array, given))
    mapped = fw.vmap(f, (None, 0, None))
    for function in (f, mapped):
        for got, want in zip(fw.grad(lambda *a, g=function: g(*a).sum(), (0, 1, 2))(*arrays), host.grad(*given)):
            close(got, want, floor=4)
    each = fw.vmap(fw.grad(lambda *a: f(*a).sum()), (None, 1, None))(arrays[0], arrays[1].T, arrays[2])
    close(each, [host.grad(W, row, b, wrt="W") for row in rows], floor=1)


def test_the_calls_of_every_kernel(fw, make):
    f, host = make(costs.sparse_crossentropy), formgen.compile(costs.sparse_crossentropy)
    scores, labels, g = random.normal(size=(200, 3)), np.array([199, 0, 200]), np.array([2.0, 0, 1])
    value, (slope,) = f.value_and_grad(fw.array(scores), fw.array(labels), axis=0)
    close(value, host(scores, labels, axis=0))
    close(slope, host.grad(scores, labels, axis=0, wrt="z"))
    close(f.vjp(g[:2], z=scores.T[:2], label=[199, 0], wrt="z"), host.vjp(g[:2], scores.T[:2], [199, 0], wrt="z"))
    assert f(fw.array(np.empty((0, 3))), 0).shape == (0,) and "def sparse_crossentropy" in f.source
    close(make(sp.KroneckerDelta(k, y), [y])(fw.array(np.array([2, 0])), k=3), [[0, 0, 1], [1, 0, 0]])
    close(make(nnet.layer_norm).grad(fw.array(scores), wrt="bias"), 600)
    close(pickle.loads(pickle.dumps(f))(scores.T, 1), host(scores.T, 1))


def test_dtypes(fw, make):
    f = make(x / sqrt(2) + y, [x, y])
    for a, b, want in [(np.float32, int, np.float32), (np.float16, bool, np.float16), (np.float32, float, float)]:
        assert np.asarray(f(fw.array(np.ones(2, a)), fw.array(np.ones(2, b)))).dtype == want
    close(f(np.array([2], ">f4"), 1), np.float32([math.sqrt(2) + 1]))
    close(make(exp(x - 1000.0), [x])(fw.array(np.float32([1001]))), np.float32([math.e]))
    narrow = torch.ones(2, dtype=torch.bfloat16) if fw is Torch else jnp.ones(2, jnp.bfloat16)
    assert f(narrow, 2.0).dtype == narrow.dtype


@pytest.mark.parametrize(
    ("given", "keywords", "error", "message"),
    [
        ((np.ones((2, 3)), np.ones(4)), {}, ValueError, "axis j has size 4 in v, but 3 in W"),
        ((np.ones((2, 3)), np.ones(3, complex)), {}, TypeError, "v must hold real numbers"),
        ((np.ones((2, 3)), np.ones(3)), {"out": np.ones(2)}, TypeError, "takes no `out`"),
        ((np.ones((2, 3)), np.array([1, np.nan, 1])), {"check": True}, ValueError, r"v\[1\] is nan"),
    ],
)
def test_bad_calls(fw, make, given, keywords, error, message):
    with pytest.raises(error, match=message):
        make(layer)(*map(fw.array, given), 0, **keywords)


def test_long_sums_stay_accurate(fw, make):
    tenths = np.full((2, 3_000_001), 0.1, np.float32)
    close(make(Sum(z, k) / k.size, [z])(fw.array(tenths)), tenths[:, 0], 8)
    close(make(x * y, [x, y]).grad(fw.array(tenths.T), np.float32([1, 1]), wrt="y"), 3_000_001 * tenths[:, 0], 8)


def test_the_largest_divisor_of_a_row(fw, make):
    close(make(z / Sum(z, k), [z])(fw.array(np.float32([[2e38, 1e38]] * 2))), np.float32([[2 / 3, 1 / 3]] * 2))


@pytest.mark.parametrize(
    ("functions", "span"),
    [
        (
            (sp.erf, sp.erfc, sp.sinh, sp.cosh, sp.tanh, lambda u: exp(u) - 1, lambda u: sp.sin(sp.pi * u)),
            "(-inf, inf)",
        ),
        ((sp.loggamma, sp.gamma, sp.digamma, sp.cbrt, sp.trigamma), "(0, inf)"),
        ((sp.erfinv, sp.atanh, lambda u: log(1 + u), lambda u: sp.erfcinv(sp.Abs(u))), "(-1, 1)"),
    ],
    ids=["any", "positive", "unit"],
)
def test_the_functions_that_a_framework_lacks_or_rounds_badly(make, functions, span, dtype):
    f = make(tuple(function(x) for function in functions), [x], domain={x: span})
    ((value, gradient),) = audit(f.home.program, [f], np.dtype(dtype), 100)
    assert not value.unstable and not gradient.unstable and value.mean_bits < 1.5


def test_shard_map_and_strict_promotion():
    f, spec = formgen.compile(sqrt(x**2 + y**2), [x, y], backend="jax"), jax.sharding.PartitionSpec
    mapped = jax.shard_map(f, mesh=jax.make_mesh((1,), "i"), in_specs=(spec("i"), spec()), out_specs=spec("i"))
    with jax.numpy_rank_promotion("raise"), jax.numpy_dtype_promotion("strict"), jax.set_mesh(jax.make_mesh((1,), "i")):
        rows = jax.device_put(np.float32([3e30, 0]), spec("i"))
        close(jax.grad(lambda b: mapped(rows, b).sum())(np.float32(4e30)), 1.8)


def test_autograd_and_inductor():
    f = formgen.compile(nnet.gelu, backend="torch")
    at = torch.tensor([-math.inf, -600, -5.5, 0, 1, 600], requires_grad=True)
    want, slope = formgen.compile(nnet.gelu).value_and_grad(at.detach(), wrt="x")
    value = torch.compile(f, fullgraph=True)(at)
    value.sum().backward()
    close(value.detach(), want, 16)
    close(at.grad, slope, 16)


def test_gradcheck_and_sizes_that_change():
    f = formgen.compile(layer, backend="torch")
    given = [torch.tensor(random.normal(size=shape), requires_grad=True) for shape in [(2, 3), (4, 3), ()]]
    assert torch.autograd.gradcheck(f, given, check_forward_ad=True)
    assert torch.autograd.gradgradcheck(f, given, check_fwd_over_rev=True)
    torch.compiler.reset()
    compiled = Torch.jit(f, dynamic=True)
    compiled(given[0], torch.ones(5, 3, dtype=float), 0.5)
    with torch.compiler.set_stance("fail_on_recompile"):
        close(
            compiled(given[0], torch.ones(9, 3, dtype=float), 0.5).detach(), f(given[0], np.ones((9, 3)), 0.5).detach()
        )


class Applied(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, a):
        return self.function(a)


def exported(function, at, **options):
    return torch.export.export(Applied(function), (at,), dynamic_shapes=({0: torch.export.Dim("n")},), **options)


def reloaded(program):
    torch.export.save(program, file := io.BytesIO())
    return torch.export.load(io.BytesIO(file.getvalue()))


RECORDERS = {
    "export": lambda f, at: exported(f, at).module(),
    "strict": lambda f, at: exported(f, at, strict=True).module(),
    "no_grad": lambda f, at: torch.no_grad()(exported)(f, at).module(),
    "saved": lambda f, at: reloaded(exported(f, at).run_decompositions()).module(),
    "make_fx": lambda f, at: make_fx(Applied(f), tracing_mode="symbolic")(at),
    "trace": lambda f, at: torch.jit.trace(Applied(f), at),
}
quiet_recorders = pytest.mark.filterwarnings(
    r"ignore:.*torch\.jit\.trace:DeprecationWarning",
    "ignore::torch.jit.TracerWarning",
    "ignore:.*LeafSpec:FutureWarning",
)


@quiet_recorders
@pytest.mark.parametrize("record", RECORDERS.values(), ids=RECORDERS)
def test_a_recorded_program_keeps_the_stable_derivatives(record):
    sigmoid, sinc = formgen.compile(nnet.sigmoid, backend="torch"), formgen.compile(sp.sin(x) / x, [x], backend="torch")
    f, at = record(lambda a: sigmoid(a) + sinc(a), torch.ones(3)), torch.zeros(2, requires_grad=True)
    (slope,) = torch.autograd.grad(f(at).sum(), at, create_graph=True)
    close(slope.detach(), [0.25] * 2)
    close(torch.autograd.grad(slope.sum(), at)[0], [-1 / 3] * 2)
    for mode in (Torch.forward, Torch.reverse):
        close(mode(f)(at.detach()), np.eye(2) / 4)


def test_a_recorded_gradient_can_be_differentiated():
    f = formgen.compile(sp.sin(x) / x, [x], backend="torch")
    close(Torch.grad(make_fx(Torch.grad(Applied(f)))(torch.tensor(1.0)))(torch.tensor(0.0)), -1 / 3)


@quiet_recorders
def test_an_exported_program_without_its_kernel(monkeypatch):
    f = formgen.compile(nnet.softplus, backend="torch")
    program, at = exported(f, torch.ones(3)), torch.tensor([0.0, 1000])
    plain = program.run_decompositions(f.for_inference)
    monkeypatch.setattr("formgen.runtime.frameworks.torch._kernels", {})
    close(plain.module()(at), [math.log(2), 1000])
    with pytest.raises(RuntimeError, match="compile or import"):
        program.module()(at)


def test_a_result_never_shares_memory_with_an_input():
    a = torch.ones(3)
    formgen.compile(x, [x], backend="torch")(a).add_(1)
    assert a.sum() == 3


def test_a_numpy_kernel_points_a_tensor_that_needs_gradients_to_the_backend():
    with pytest.raises(TypeError, match='backend="torch"'):
        formgen.compile(nnet.softplus)(torch.ones(2, requires_grad=True))


def test_a_built_package_differentiates_twice_without_formgen(tmp_path):
    (tmp_path / "s.py").write_text("from formgen import formula\nimport sympy\nf = formula(lambda x: sympy.sin(x) / x)")
    assert (
        cli("build", "s.py", "--out", "built", "--backend", "torch", "--backend", "jax", cwd=tmp_path).returncode == 0
    )
    script = """
import sys
sys.modules["formgen"] = None
import jax, torch
from built.jax.s import f
from built.torch.s import f as g
print(f"{jax.grad(jax.grad(f))(0.0):.6f} {torch.func.hessian(g)(torch.tensor(0.0)):.6f}", f(0.0).dtype)
jax.grad(jax.grad(jax.grad(f)))(0.0)
"""
    result = python("-c", script, cwd=tmp_path)
    assert result.stdout == "-0.333333 -0.333333 float32\n" and "f was built with two derivatives" in result.stderr
    assert not (tmp_path / "built/opencl").exists()
