"""The SQLite file that holds the rooms, which several servers may share."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_state_path

from bayesapp.compute.errors import InputError

VERSION = 1
VARIABLE = "BAYESAPP_ROOMS"
_BUSY_S = 10
_TABLES = (
    """rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, stage TEXT NOT NULL, is_rehearsal INTEGER NOT NULL,
        used REAL NOT NULL, moves INTEGER NOT NULL DEFAULT 0, changes INTEGER NOT NULL DEFAULT 0)""",
    "students (id INTEGER PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, key TEXT NOT NULL,"
    " UNIQUE (code, key))",
    """answers (student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, topic TEXT NOT NULL,
        value REAL NOT NULL, width REAL, is_struck INTEGER NOT NULL DEFAULT 0, at REAL NOT NULL,
        PRIMARY KEY (student, topic))""",
)


def rooms_file() -> Path:
    return Path(os.environ.get(VARIABLE) or user_state_path("bayesapp", appauthor=False) / "rooms.sqlite")


class Database:
    """One connection for a server's threads. The file is made only when it is first used."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """When it ends, what it wrote is on the disk."""
        with self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection

    def empty_the_log(self) -> None:
        """SQLite's log would otherwise keep what has been deleted."""
        with self._connected() as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                self._connection = self._connection or self._connect()
                yield self._connection
        except (OSError, sqlite3.DatabaseError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(
                f"The server cannot use its file of rooms: {cause}. Whoever hosts it can name another with --rooms."
            ) from error

    def _connect(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.touch(mode=0o600)
        connection = sqlite3.connect(self.file, _BUSY_S, isolation_level=None, check_same_thread=False)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                for table in _TABLES:
                    connection.execute(f"CREATE TABLE {table}")
                connection.execute(f"PRAGMA user_version = {VERSION}")
            elif version != VERSION:
                raise sqlite3.DatabaseError(
                    "it was written by " + ("a later bayesapp" if version > VERSION else "another program")
                )
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            connection.execute(f"PRAGMA {setting}")
        return connection
