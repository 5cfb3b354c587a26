"""The axes that the library shares."""

from formgen import Axis

k = Axis("k")  # classes, or a layer's outputs
j = Axis("j")  # features, or a layer's inputs
i = Axis("i")  # samples, or queries
m = Axis("m")  # groups, branches or keys
