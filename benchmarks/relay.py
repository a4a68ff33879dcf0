"""A slow link, made on loopback."""

import asyncio
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from benchmarks.serving import Server, free_port


class Relay:
    """Holds each piece of a connection for a time from `delay`, in seconds, and keeps their order.

    It counts the bytes that the server has `sent`, after any compression.
    """

    def __init__(self, server: Server, seed: int) -> None:
        self.port, self.delay = free_port(), (0.0, 0.0)
        self.url = f"http://127.0.0.1:{self.port}"
        self.sent, self.last_sent = 0, 0.0
        self._target, self._rng = server.port, random.Random(seed)
        self._is_cut, self._hang_ups = False, list[Callable[[], object]]()

    @contextmanager
    def cut(self) -> Iterator[None]:
        """As when a phone sleeps: its connections end, and it can make no new one."""
        self._is_cut = True
        for hang_up in self._hang_ups:
            hang_up()
        yield
        self._is_cut = False

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._is_cut:
            writer.close()
            return
        self._hang_ups.append(partial(asyncio.get_running_loop().call_soon_threadsafe, writer.close))
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            await asyncio.gather(
                self._pass(reader, far_writer), self._pass(far_reader, writer, is_counted=True)
            )

    async def _pass(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, is_counted: bool = False
    ) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while True:
            piece = await reader.read(1 << 16)
            due = max(due + 1e-6, loop.time() + self._rng.uniform(*self.delay))
            if not piece:
                loop.call_at(due, writer.close)
                return
            if is_counted:
                self.sent, self.last_sent = self.sent + len(piece), time.perf_counter()
            loop.call_at(due, lambda piece: None if writer.is_closing() else writer.write(piece), piece)


@contextmanager
def relayed(server: Server, seed: int = 0) -> Iterator[Relay]:
    relay, ready, done = Relay(server, seed), threading.Event(), threading.Event()

    async def serve() -> None:
        listener = await asyncio.start_server(relay.connect, "127.0.0.1", relay.port)
        ready.set()
        await asyncio.to_thread(done.wait)
        listener.close()

    thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
    thread.start()
    ready.wait()
    try:
        yield relay
    finally:
        done.set()
        thread.join(5)
