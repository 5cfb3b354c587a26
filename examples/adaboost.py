"""Boosts decision stumps on scikit-learn's breast cancer data, and compares the votes with scikit-learn's."""

import numpy as np
from formgen.generated.numpy import boosting, trees
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import AdaBoostClassifier

STAGES = 20

features, labels = load_breast_cancer(return_X_y=True)
(x, x_held_out), (y, y_held_out) = np.split(features, [400]), np.split(labels, [400])


def best_stump(w):
    """The feature and threshold that leave the least Gini impurity, and the class to predict on each side."""
    order, ranked = x.argsort(0), np.sort(x, 0)
    counts = (w[:, None] * np.eye(2)[y])[order]
    sides = np.stack([counts.cumsum(0)[:-1], counts[::-1].cumsum(0)[-2::-1]])  # side, cut, feature, class
    impurity = (sides.sum(-1) * trees.gini(sides)).sum(0)
    impurity[ranked[:-1] == ranked[1:]] = np.inf
    cut, feature = np.unravel_index(impurity.argmin(), impurity.shape)
    return feature, ranked[cut : cut + 2, feature].mean(), sides[:, cut, feature].argmax(-1)


def predict(x, feature, threshold, classes):
    return np.where(x[:, feature] <= threshold, *classes)


w, votes, score = np.full(len(x), 1 / len(x)), [], 0
for _ in range(STAGES):
    stump = best_stump(w)
    wrong = predict(x, *stump) != y
    vote = boosting.adaboost_weight(boosting.weighted_error(w, wrong))
    w = boosting.adaboost_update(w, wrong, vote)
    votes.append(vote)
    score += vote * (2 * predict(x_held_out, *stump) - 1)
accuracy = np.mean((score > 0) == y_held_out)

# scikit-learn runs SAMME, whose votes for two classes are twice AdaBoost's.
theirs = AdaBoostClassifier(n_estimators=STAGES, random_state=0).fit(x, y)
print(f"largest difference from scikit-learn's votes: {np.abs(votes - theirs.estimator_weights_ / 2).max():.1e}")
print(f"held-out accuracy: {accuracy:.3f}, and scikit-learn's {theirs.score(x_held_out, y_held_out):.3f}")
