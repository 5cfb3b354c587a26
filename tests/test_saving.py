"""Saved models."""

import gc
import io
from pathlib import Path

import numpy as np
import pytest
from helpers import python

from formgen import models as m

VERSION_1 = Path(__file__).with_name("data") / "model-1.npz"


def network(shapes=((2, 3), (3,))):
    with m.Model() as model:
        W, b, *_ = (m.parameter(np.linspace(-1, 1, np.prod(shape)).reshape(shape)) for shape in shapes)
    return model, lambda step: m.distance2(m.tanh(np.array([1.0, step]) @ W + b), 0.25)


def values(model):
    return [x.value.tolist() for x in model.parameters]


@pytest.mark.parametrize("kind", [m.SGD, m.NesterovMomentum, m.AdaDelta, m.Adam])
def test_a_resumed_run_matches_an_unbroken_one_exactly(kind, backend, tmp_path):
    (first, loss), (second, again), trainers = network(), network(), [kind(backend=backend) for _ in range(2)]
    for step in range(10):
        if step == 5:
            m.save_model(tmp_path / "model", first, trainers[0])
        trainers[0].receive(loss(step))
    m.load_model(str(tmp_path / "model"), second, trainers[1])
    for step in range(5, 10):
        trainers[1].receive(again(step))
    assert values(first) == values(second) != values(network()[0])
    assert [file.name for file in tmp_path.iterdir()] == ["model"]


def test_the_default_model_keeps_parameters_that_nothing_refers_to(tmp_path):
    script = "import sys; from formgen.models import *; parameter(1.5); Model().parameter(7); parameter([2.5])\n"
    assert python("-c", script + "save_model(sys.argv[1])", tmp_path / "m.npz").returncode == 0
    with m.Model() as model:
        m.parameter(0), m.parameter([0])
        gc.collect()
        m.load_model(tmp_path / "m.npz")
    assert values(model) == [1.5, [2.5]]


def test_a_file_that_does_not_fit_is_named_and_changes_nothing():
    saved, (source, _) = io.BytesIO(), network()
    source.parameters[0].value[...] = 9
    m.save_model(saved, source)
    whole, other = saved.getvalue(), io.BytesIO()
    np.savez(other, formgen_model=2)
    for content, shapes, trainer, cause in [
        *((whole[:end], [(2, 3), (3,)], None, "truncated") for end in (0, 3, len(whole) // 2, -1)),
        (whole.replace(np.float64(9).tobytes(), bytes(8), 1), [(2, 3), (3,)], None, "damaged"),
        (whole, [(2, 3), (3,), (1,)], None, "holds 2 parameters, but the model has 3"),
        (whole, [(2, 3), (4,)], None, r"parameter_1 has the shape \(3,\)"),
        (whole, [(2, 3), (3,)], m.Adam(), "no trainer"),
        (other.getvalue(), [(2, 3), (3,)], None, "version 2"),
    ]:
        model, _ = network(shapes)
        with pytest.raises(ValueError, match=cause):
            m.load_model(io.BytesIO(content), model, trainer)
        assert values(model) == values(network(shapes)[0])


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    (path := tmp_path / "model.npz").write_bytes(b"old")
    monkeypatch.setattr(np, "savez", lambda file, **_: (file.write(b"half"), 1 / 0))
    with pytest.raises(ZeroDivisionError):
        m.save_model(path, network()[0])
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]


def test_a_file_of_version_1_opens_whole():
    """It holds `network` after three of Adam's steps."""
    (loaded, _), (trained, loss), trainers = network(), network(), (m.Adam(), m.Adam())
    for step in range(3):
        trainers[1].receive(loss(step))
    m.load_model(VERSION_1, loaded, trainers[0])
    for old, new in zip(loaded.parameters, trained.parameters):
        np.testing.assert_allclose(old.value, new.value, rtol=1e-12)
        np.testing.assert_allclose(trainers[0].memories[old].arrays, trainers[1].memories[new].arrays, rtol=1e-12)
        assert trainers[0].memories[old].steps == 3
