"""Trains a two-layer tanh network on exclusive or: python examples/xor.py [SEED]"""

import sys

import numpy as np

from formgen.models import SGD, Model, constant, distance2, dot, parameter, tanh

CASES = [(-1, -1, -1), (-1, 1, 1), (1, -1, 1), (1, 1, -1)]


def train(seed: int, epochs: int = 30, hidden: int = 3) -> list[float]:
    """The mean loss of each epoch, which shows every case ten times."""
    random = np.random.default_rng(seed)
    with Model():
        V, a = parameter(random.uniform(-1, 1, (hidden, 2))), parameter(np.zeros(hidden))
        W, b = parameter(random.uniform(-1, 1, (1, hidden))), parameter(np.zeros(1))
    given, correct = constant(np.zeros(2)), constant(np.zeros(1))
    error = distance2(tanh(dot(W, tanh(dot(V, given) + a)) + b), correct)

    trainer, means = SGD(learning_rate=0.1), []
    for _ in range(epochs):
        losses = []
        for case in random.permutation(CASES * 10):
            given.value[...], correct.value[...] = case[:2], case[2]
            losses.append(trainer.receive(error))
        means.append(float(np.mean(losses)))
    return means


if __name__ == "__main__":
    for epoch, loss in enumerate(train(int(sys.argv[1]) if sys.argv[1:] else 0), 1):
        print(f"epoch {epoch:2}: mean loss {loss:.4f}")
