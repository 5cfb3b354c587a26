"""Graphs in; equal graphs that keep their digits, with guards and a careful path, out."""
