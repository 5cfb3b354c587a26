"""Stabilised graphs in, source text out."""
