"""The intermediate form: nodes, operations, intervals and gradients."""
