"""Trains an auto-encoder to restore scikit-learn's digits after a quarter of their pixels are blanked."""

import numpy as np
from formgen.generated.numpy import ae, costs, noise
from sklearn.datasets import load_digits

HIDDEN, EPOCHS, BATCHES, RATE = 32, 20, 30, 0.5

random = np.random.default_rng(0)
train, held_out = np.split(np.float32(random.permutation(load_digits().data) / 16), [1500])
pixels = train.shape[1]
W = np.float32(random.normal(0, 0.1, (HIDDEN, pixels)))
b, c = np.zeros(HIDDEN, np.float32), np.zeros(pixels, np.float32)


def corrupt(x):
    return noise.masking(x, random.random(x.shape, np.float32), rate=0.25)


def error(images):
    return costs.squared_error(images, held_out).mean()


damaged = corrupt(held_out)
before = error(ae.reconstruction(W, damaged, b, c))
for _ in range(EPOCHS):
    for x in np.split(random.permutation(train), BATCHES):
        gradients = ae.denoising_cost.grad(W, x, b, c, corrupt(x), wrt=("W", "b", "c"))
        for parameter, gradient in zip((W, b, c), gradients):
            parameter -= RATE * gradient / len(x)
after = error(ae.reconstruction(W, damaged, b, c))

print(f"held-out squared error: {error(damaged):.3f} as damaged, {before:.3f} before training, {after:.3f} after")
