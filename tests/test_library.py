"""Every entry of the built library, against the independent sources in references.py."""

from itertools import cycle, product
from pkgutil import resolve_name

import numpy as np
import pytest
from helpers import close
from references import CASES

from formgen.building.project import LIBRARY
from formgen.building.specs import load

ENTRIES = {f"{category.name}:{e.name}": e for category in load((LIBRARY,)) for e in category.entries}


def built(path, backend="numpy"):
    return resolve_name(f"formgen.generated.{backend}.{path}")


def required(kernel):
    return [argument for argument in kernel.signature.arguments if argument.default is None]


def is_real(array):
    return array.dtype.kind == "f"


def as_tuple(result):
    return result if isinstance(result, tuple) else (result,)


def cast(arrays, dtype):
    return [a.astype(dtype) if is_real(a) else a for a in arrays]


def compare(kernel, reference, given, dtype):
    """The values, and the vjp in each real argument by central differences along a random direction."""
    random, signature = np.random.default_rng(0), kernel.signature
    wanted = as_tuple(reference(*given))
    cotangents = cast([random.normal(size=value.shape) for value in wanted], dtype)
    real = [i for i, a in enumerate(given) if is_real(a)]
    assert real == [i for i in signature.gradients.values() if i < len(given)]

    # The public calls would build two OpenCL programs: one for the value and one for the vjp.
    results = kernel._apply((*signature.values, *signature.gradients), tuple(cotangents), tuple(cast(given, dtype)), {})
    assert {result.dtype for result in results} == {np.dtype(dtype)}
    for got, want in zip(results, wanted):
        close(got, want, 64, floor=max(1, np.abs(want).max()))

    for i, gradient in zip(real, results[len(wanted) :]):
        assert gradient.shape == given[i].shape
        direction, step = random.normal(size=gradient.shape), 2**-20
        moved = (reference(*given[:i], np.array(given[i] + h * direction), *given[i + 1 :]) for h in (step, -step))
        ahead, behind = (np.vdot(cotangents, np.array(as_tuple(values), float)) for values in moved)
        terms = gradient * direction
        error = abs(terms.sum() - (ahead - behind) / (2 * step))
        assert error < 1e-6 * (1 + np.abs(terms).sum()), f"the gradient in {signature.names[i]}"


def test_every_entry_has_a_case():
    assert set(CASES) == set(ENTRIES)


@pytest.mark.parametrize("path", CASES)
def test_an_entry_matches_an_independent_source(path, dtype):
    reference, *given = CASES[path]
    compare(built(path), reference, given, dtype)


@pytest.mark.parametrize(
    ("path", "backend", "dtype"),
    [
        (path, *variant)
        for path, variant in zip(CASES, cycle(product(["opencl-cpu", "opencl-gpu"], [np.float32, np.float64])))
    ],
    indirect=["backend"],
)
@pytest.mark.sampled(7)
def test_an_entry_matches_on_a_device(path, backend, dtype):
    """Programs are slow to build, so the entries take turns with the schedules and dtypes."""
    reference, *given = CASES[path]
    compare(built(path, backend), reference, given, dtype)


@pytest.mark.parametrize("path", [path for path, (_, *given) in CASES.items() if given[len(required(built(path))) :]])
def test_the_defaults_are_those_of_the_source(path):
    kernel, (reference, *given) = built(path), CASES[path]
    compare(kernel, reference, given[: len(required(kernel))], np.float64)


@pytest.mark.parametrize("path", CASES)
def test_each_argument_takes_a_batch_of_its_own(path):
    kernel, (_, *given) = built(path), CASES[path]
    depth = max(a.ndim - len(declared.axes) for a, declared in zip(given, kernel.signature.arguments))
    for i, (a, declared) in enumerate(zip(given, kernel.signature.arguments)):
        pair = np.stack([a, np.roll(a, 1)])
        batch = pair.reshape(2, *[1] * (depth + len(declared.axes) - a.ndim), *a.shape)
        (values, gradients), *apart = (kernel.value_and_grad(*given[:i], b, *given[i + 1 :]) for b in (batch, *pair))
        for got, *want in zip(as_tuple(values), *(as_tuple(value) for value, _ in apart)):
            close(got, want, 256, floor=1)
        for position, got, *want in zip(kernel.signature.gradients.values(), gradients, *(g for _, g in apart)):
            close(got, np.reshape(want, batch.shape) if position == i else sum(want), 256, floor=10)


@pytest.mark.parametrize("package", ["numpy", "opencl"])
def test_an_alias_is_the_same_kernel(package):
    assert built("costs:log_loss", package) is built("costs:binary_crossentropy", package)
    for path, entry in ENTRIES.items():
        for alias in entry.aliases:
            assert built(f"{path.partition(':')[0]}:{alias}", package) is built(path, package)


def test_a_zero_target_masks_its_score(backend):
    costs = built("costs", backend)
    close(costs.binary_crossentropy([0, 1, 0], [0, 1, 1]), [0, 0, np.inf])
    close(costs.binary_crossentropy.grad([0, 1], [0, 1], wrt="output"), [1, -1])
    value, gradient = costs.categorical_crossentropy.value_and_grad([0, 0, -np.inf], [1, 0, 0], wrt="z")
    close(value, np.log(2))
    close(gradient, [-0.5, 0.5, 0])


def stays_fast(kernel, given, monkeypatch):
    monkeypatch.setattr(kernel, "mend", lambda *_: pytest.fail("the careful path was taken"))
    return np.isfinite(kernel.value_and_grad(*given)[0]).all()


# On ordinary data, a value or gradient of these is a small difference of large terms, which the careful path is for.
CANCELLING = {
    *("costs:kl_divergence", "costs:poisson_nll", "maths:log_beta", "maths:haversine", "maths:quadratic_roots"),
    *("costs:sigmoid_focal", "rbm:contrastive_divergence", "rbm:gaussian_contrastive_divergence"),
    *(
        "boosting:exponential_newton",
        *(f"scipy.stats:{name}" for name in ("binom.logpmf", "poisson.logpmf", "pareto.logpdf")),
    ),
    *(f"scipy.stats:{name}.{log}pdf" for name in ("cauchy", "weibull_min", "gamma", "chi2") for log in ("", "log")),
    *(f"optim:{rule}" for rule in ("adagrad", "rmsprop", "adadelta", "adam")),  # their gradients, not their steps
    *("boosting:adaboost_update", "boosting:samme_update"),  # the weights sum to 1, so the slope in alpha is 0
    *("boosting:split_gain", "trees:information_gain", "trees:gain_ratio", "trees:variance_reduction"),
    *(f"scipy.stats:truncnorm.{method}" for method in ("cdf", "logcdf", "sf", "logsf")),
    *(path for path in CASES if path.partition(":")[2].startswith(("t.", "beta.", "nbinom."))),
}


@pytest.mark.parametrize("path", [path for path in CASES if path not in CANCELLING])
def test_the_plain_gradient_of_long_ordinary_rows_stays_on_the_fast_path(path, dtype, monkeypatch):
    """Arguments span what the entry's case does. Matrices are shared by the rows, and scaled to their length."""
    kernel, random = built(path), np.random.default_rng(0)
    lengths = {axis: 300 if isinstance(size, str) else size for axis, size in kernel.signature.sizes.items()}

    def longer(argument, a):
        core = [lengths[axis] for axis in argument.axes]
        shape = core if len(core) > 1 or a.ndim == len(core) else (40, *(core or [300] * (not lengths)))
        if not is_real(a) or a.size == 1:
            return random.choice(a.ravel(), shape)
        return np.asarray(random.uniform(a.min(), a.max(), shape)) / (10 if len(core) > 1 else 1)

    assert stays_fast(kernel, cast(map(longer, required(kernel), CASES[path][1:]), dtype), monkeypatch)


@pytest.mark.parametrize(
    "path",
    [
        *(f"nnet:{name}" for name in ("sigmoid", "softplus", "gelu", "mish", "softmax", "log_softmax", "layer_norm")),
        *(f"costs:{kind}_crossentropy" for kind in ("binary", "sigmoid", "categorical")),
        *("costs:squared_error", "maths:logsumexp", "linear:softmax_regression"),
    ],
)
def test_long_rows_that_are_not_centred_stay_on_the_fast_path(path, dtype, monkeypatch):
    kernel, draw = built(path), np.random.default_rng(0).uniform
    given = [draw(0.01, 0.99, (300,) * len(a.axes) if len(a.axes) > 1 else (40, 300)) for a in required(kernel)]
    assert stays_fast(kernel, cast(given, dtype), monkeypatch)
