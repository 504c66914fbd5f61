"""Slow, pure work: a bot's turn, or the advice on a deck. Whoever has a thread for it brings a `Worker`."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


async def on_the_loop(work: Callable[[], T]) -> T:
    return work()
