"""A progress bar for terminals and notebooks."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm.auto import tqdm

SLOW_SECONDS = 10.0


@contextmanager
def progress_bar(
    title: str, total: int, done: int = 0, hidden: bool = False
) -> Iterator[Callable[[], object]]:
    """Yield a function to call after each step. The bar goes to standard error, so results can be piped."""
    with tqdm(desc=title, total=total, initial=done, disable=hidden, mininterval=0.5) as bar:
        yield bar.update


def announce(message: str) -> None:
    """Print a line to standard error, above any bar."""
    tqdm.write(message, file=sys.stderr)


@contextmanager
def announce_if_slow(message: str, hidden: bool = False) -> Iterator[None]:
    """Say what is going on, if a step that has no bar takes long enough to look stuck."""
    timer = threading.Timer(SLOW_SECONDS, announce, [message])
    if not hidden:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
