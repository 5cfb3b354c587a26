"""Shares work among threads. FORMGEN_THREADS limits them."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any


@cache
def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def count(most: int = 4) -> int:
    """In array code, more than a few only queue for the interpreter."""
    setting = os.environ.get("FORMGEN_THREADS")
    if setting and not (setting.strip().isdecimal() and int(setting)):
        raise ValueError(f"FORMGEN_THREADS must be a positive whole number, not {setting!r}")
    return int(setting) if setting else min(_cores(), most)


@cache
def _pool(process: int) -> Any:
    """One for each process, since threads do not survive a fork."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(thread_name_prefix="formgen")


def each(work: Callable, shares: Sequence) -> list:
    """The work on every share. This thread takes the first, and any that no other has started by then."""
    if len(shares) == 1:
        return [work(shares[0])]
    others = [_pool(os.getpid()).submit(work, share) for share in shares[1:]]
    try:
        return [
            work(shares[0]),
            *(work(x) if other.cancel() else other.result() for x, other in zip(shares[1:], others)),
        ]
    finally:
        for other in others:  # none may go on writing after an interrupt
            if not other.cancel():
                other.exception()
