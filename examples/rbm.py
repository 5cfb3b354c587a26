"""Trains a restricted Boltzmann machine on scikit-learn's digits by contrastive divergence."""

import numpy as np
from formgen.generated.numpy import nnet, rbm
from sklearn.datasets import load_digits

HIDDEN, EPOCHS, BATCHES, RATE = 32, 10, 30, 0.5

random = np.random.default_rng(0)
train, held_out = np.split(np.float32(random.permutation(load_digits().data) > 7), [1500])
pixels = train.shape[1]
W = np.float32(random.normal(0, 0.1, (HIDDEN, pixels)))
a, b = np.zeros(pixels, np.float32), np.zeros(HIDDEN, np.float32)


def pseudo_likelihood(v):
    """The mean log-probability of a pixel, given the other pixels of its image."""
    flipped = np.abs(v - np.eye(pixels, dtype=v.dtype)[:, None])
    return nnet.log_sigmoid(rbm.free_energy(W, a, b, flipped) - rbm.free_energy(W, a, b, v)).mean()


before = pseudo_likelihood(held_out)
for _ in range(EPOCHS):
    for v in np.split(random.permutation(train), BATCHES):
        u_h, u_v = random.random((len(v), HIDDEN), np.float32), random.random(v.shape, np.float32)
        sample = rbm.gibbs_step(W, a, b, v, u_h, u_v)
        gradients = rbm.contrastive_divergence.grad(W, a, b, v, sample, wrt=("W", "a", "b"))
        for parameter, gradient in zip((W, a, b), gradients):
            parameter -= RATE * gradient / len(v)
after = pseudo_likelihood(held_out)

print(f"held-out pseudo-likelihood of a pixel: {before:.3f} before training, {after:.3f} after")
