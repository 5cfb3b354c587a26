"""Kernels on Dask arrays, and in other processes."""

import os
import pickle
import signal
from importlib import import_module
from pathlib import Path

import dask
import dask.array as da
import numpy as np
import pytest
import sympy as sp
from distributed import Client, LocalCluster, as_completed
from formgen.generated.numpy import costs, linear, nnet
from formgen.generated.numpy.scipy import stats
from helpers import close, k, python, x, y

import formgen

random = np.random.default_rng(0)


def same(lazy, want):
    (got,) = dask.compute(lazy, scheduler="sync")
    for declared, a, b in zip(lazy, got, want, strict=True):
        assert isinstance(declared, da.Array) and declared.shape == np.shape(b) and declared.dtype == a.dtype == b.dtype
        close(a, b, 16, floor=4)


def flat(results):
    return results[0], *results[1]


@pytest.mark.parametrize(
    ("shapes", "chunks"),
    [([(10,), ()], [3, None]), ([(6, 1), (5,)], [2, 2]), ([(4, 7), (7,)], [(3, 2), None]), ([(), ()], [(), None])],
    ids=str,
)
def test_values_and_gradients_are_summed_over_chunks(shapes, chunks, dtype):
    given = [random.normal(size=shape).astype(dtype) for shape in shapes]
    lazy = [a if c is None else da.from_array(a, c) for a, c in zip(given, chunks)]
    same(flat(costs.squared_error.value_and_grad(*lazy)), flat(costs.squared_error.value_and_grad(*given)))


def test_named_axes_are_gathered_from_their_chunks():
    W, rows, b, g = (random.normal(size=shape) for shape in [(3, 4), (9, 4), (3,), (9, 3)])
    f, lazy = linear.softmax_regression, da.from_array(rows, (4, 3))
    same(f.vjp(da.from_array(g, 2), W, lazy, b), f.vjp(g, W, rows, b))
    same([nnet.softmax(lazy, axis=0)], [nnet.softmax(rows, axis=0)])
    same(flat(nnet.layer_norm.value_and_grad(lazy)), flat(nnet.layer_norm.value_and_grad(rows)))
    one_hot = formgen.compile(sp.KroneckerDelta(k, y), [y])
    same([one_hot(da.arange(5, chunks=2), k=6)], [np.eye(6)[:5]])


def test_numbers_and_labels_do_not_widen_float32():
    scores, labels = np.float32(random.normal(size=(5, 3))), np.array([0, 1, 2, 0, 1])
    same([costs.sparse_crossentropy(da.from_array(scores, 2), labels)], [costs.sparse_crossentropy(scores, labels)])
    same(stats.norm.logpdf.grad(da.from_array(scores, 2), 0.5), stats.norm.logpdf.grad(scores, 0.5))


def test_nothing_is_computed_until_asked_but_shapes_are_checked():
    broken = da.ones(4, chunks=2).map_blocks(lambda block: 1 // 0, meta=np.ones(0))
    with pytest.raises(ZeroDivisionError):
        nnet.sigmoid.value_and_grad(broken)[0].compute()
    with pytest.raises(ValueError, match="axis k has size 3 in target"):
        costs.categorical_crossentropy(broken, np.ones(3))
    with pytest.raises(TypeError, match="real numbers"):
        nnet.sigmoid(broken.astype(complex))


def test_chunks_of_unknown_size_and_masked_ones():
    data = da.arange(10.0, chunks=4)
    value, slope = costs.squared_error.value_and_grad(data[data > 6], 0.0, wrt="target")
    assert value.compute().tolist() == [49, 64, 81] and slope.compute() == -48
    value, slope = costs.squared_error.value_and_grad(da.ma.masked_less(data, 7), 0.0, wrt="target")
    assert value.compute().count() == 3 and slope.compute() == -48


def test_kernels_pickle_into_a_process_that_has_not_compiled_them(backend, tmp_path):
    own = formgen.compile(sp.sqrt(x**2 + y**2), [x, y], backend=backend)
    built = import_module(f"formgen.generated.{backend}.scipy.stats").norm
    assert pickle.loads(pickle.dumps(built.sf)) is built.sf
    (tmp_path / "kernels").write_bytes(pickle.dumps((own, built(loc=1), built)))
    script = """
import pickle, sys
own, frozen, family = pickle.load(open("kernels", "rb"))
print(own(3e200, 4e200), frozen.cdf(1), family.sf(0), "formgen.stability" in sys.modules)
"""
    result = python("-c", script, cwd=tmp_path, env=os.environ | {"FORMGEN_CACHE": str(tmp_path)})
    assert result.stdout == f"{np.hypot(3e200, 4e200)} 0.5 0.5 False\n", result.stderr


def test_a_cluster_survives_a_killed_worker():
    f = formgen.compile(sp.log(1 + sp.exp(x * y)), [x, y])
    data = da.linspace(-1000, 1000, 400_000, chunks=4000)
    with (
        LocalCluster(2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50) as cluster,
        Client(cluster) as client,
    ):
        workers = set(client.run(os.getpid).values())
        value, slope = dask.persist(*f.value_and_grad(data, 2.0, wrt="y"))
        next(as_completed(client.futures_of(value)))
        os.kill(min(workers), signal.SIGKILL)
        assert len(workers) == 2
        got = dask.compute(value, slope)
    for a, b in zip(got, f.value_and_grad(data.compute(), 2.0, wrt="y")):
        close(a, b)


def test_the_example_fits_a_likelihood_chunk_by_chunk():
    result = python(Path(__file__).parent.parent / "examples/dask_likelihood.py", 400_000)
    assert "loc 3.0, scale 2.0" in result.stdout, result.stderr
