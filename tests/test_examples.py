"""The examples learn."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from scipy import stats


def run(name):
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parent.parent / "examples" / name)))


def test_the_rbm_beats_a_model_of_independent_pixels():
    example = run("rbm.py")
    independent = stats.bernoulli.logpmf(example.held_out, example.train.mean(0).clip(0.001, 0.999)).mean()
    assert example.before < independent < example.after - 0.1


def test_the_autoencoder_beats_both_the_damaged_images_and_the_mean_image():
    example = run("denoising_autoencoder.py")
    assert example.after < min(example.before, example.error(example.damaged), example.error(example.train.mean(0))) / 2


def test_adaboost_casts_the_votes_of_scikit_learn():
    example = run("adaboost.py")
    np.testing.assert_allclose(2 * np.array(example.votes), example.theirs.estimator_weights_, rtol=1e-10)
    assert example.accuracy == example.theirs.score(example.x_held_out, example.y_held_out) > 0.9
