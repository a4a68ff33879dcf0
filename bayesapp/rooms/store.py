"""Who may do what in a room. A `key` is a secret that a browser holds, and only its hash is kept."""

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError
from bayesapp.rooms.database import Database
from bayesapp.rooms.rehearsal import SIMULATED_STUDENTS, simulated_answers
from bayesapp.rooms.stage import Stage, forget_stages, read_stage

MOST_STUDENTS, MOST_ROOMS, MOST_ROOMS_EACH = 1000, 200, 5
HOURS_KEPT = 24
CODE_LENGTH = 5
_LETTERS = "CDFHJKMNPRTVWX34679"  # none is taken for another, and with no vowel they spell nothing
_SHORTEST_KEY = 16
_ANSWERS = """SELECT student, value, width, is_struck FROM answers JOIN students ON student = id
    WHERE code = ? AND topic = ? AND at <= ?"""


class NoRoomError(InputError):
    def __init__(self, code: str) -> None:
        super().__init__(
            f"No room is open with the code {code}. Check it against the instructor's screen. "
            f"A room ends when it is closed, or {HOURS_KEPT} hours after its last use."
        )


class Answer(NamedTuple):
    """A measurement, the place of a choice, or a curve's centre with its width."""

    student: int
    value: float
    width: float | None
    is_struck: bool

    @property
    def curve(self) -> Normal:
        assert self.width is not None
        return Normal(self.value, self.width)


@dataclass(frozen=True)
class Room:
    code: str
    owner: str
    stage: Stage
    is_rehearsal: bool
    used: float
    moves: int  # of the instructor's, which every phone follows
    changes: int  # of any kind, which the projector follows

    def is_owned_by(self, key: str) -> bool:
        return secrets.compare_digest(self.owner, _hashed(key))


class Rooms:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self._database, self._now = database, now

    def open(self, key: str, stage: Stage, *, is_rehearsal: bool = False) -> str:
        self.sweep()
        with self._database.transaction(writes=True) as sql:
            owners = dict(sql.execute("SELECT code, owner FROM rooms"))
            if list(owners.values()).count(_hashed(key)) >= MOST_ROOMS_EACH:
                raise InputError(
                    f"You have {MOST_ROOMS_EACH} rooms open, which is the most. Close one first."
                )
            if len(owners) >= MOST_ROOMS:
                raise InputError(
                    f"This server has {MOST_ROOMS} rooms open, which is the most. Try again later."
                )
            while (code := "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))) in owners:
                pass
            sql.execute(
                "INSERT INTO rooms (code, owner, stage, is_rehearsal, used) VALUES (?, ?, ?, ?, ?)",
                (code, _hashed(key), stage.written(), is_rehearsal, self._now()),
            )
            if is_rehearsal:
                seats = [(code, f"simulated {seat}") for seat in range(SIMULATED_STUDENTS)]
                sql.executemany("INSERT INTO students (code, key) VALUES (?, ?)", seats)
                self._rehearse(sql, code, stage)
        return code

    def find(self, code: str) -> Room:
        if not self._database.file.exists():
            raise NoRoomError(code)
        with self._database.transaction() as sql:
            return self._find(sql, code)

    def owned_by(self, key: str) -> list[Room]:
        if not self._database.file.exists():
            return []
        with self._database.transaction() as sql:
            found = sql.execute(
                "SELECT code FROM rooms WHERE owner = ? AND used > ? ORDER BY used DESC",
                (_hashed(key), self._oldest),
            )
            return [self._find(sql, code) for (code,) in found.fetchall()]

    def join(self, code: str, key: str) -> int:
        """Return the student's number. Whoever comes back has the same one."""
        with self._database.transaction(writes=True) as sql:
            self._find(sql, code)
            self._touch(sql, code)
            return self._seat(sql, code, key)

    def answer(self, code: str, key: str, topic: str, value: float, width: float | None = None) -> None:
        """In the place of the student's earlier one. A value that was struck out stays so unless it changes."""
        with self._database.transaction(writes=True) as sql:
            stage, student = self._find(sql, code).stage, self._seat(sql, code, key)
            if topic != stage.topic:
                raise InputError("The room moved on before that answer arrived, so it was not counted.")
            if stage.is_revealed:
                raise InputError("The answer was revealed before that arrived, so it was not counted.")
            stage.check_answer(value, width)
            sql.execute(
                """INSERT INTO answers (student, topic, value, width, at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET is_struck = is_struck AND value = excluded.value, value = excluded.value, width = excluded.width""",
                (student, topic, value, width, self._now()),
            )
            self._touch(sql, code)

    def answer_of(self, room: Room, student: int) -> Answer | None:
        with self._database.transaction() as sql:
            asked = room.code, room.stage.topic, float("inf"), student
            found = sql.execute(f"{_ANSWERS} AND student = ?", asked).fetchone()
        return Answer(*found) if found else None

    def answers(self, room: Room) -> list[Answer]:
        """To the present topic, in the order of their arrival. These are for the projector alone."""
        with self._database.transaction() as sql:
            found = sql.execute(
                f"{_ANSWERS} ORDER BY at, student", (room.code, room.stage.topic, self._now())
            )
            return [Answer(*each) for each in found]

    def present(self, room: Room) -> int:
        with self._database.transaction() as sql:
            return self._present(sql, room.code)

    def hers(self, code: str, key: str) -> Room:
        with self._database.transaction(writes=True) as sql:
            return self._hers(sql, code, key)

    def steer(self, code: str, key: str, change: Callable[[Stage], Stage]) -> None:
        with self._database.transaction(writes=True) as sql:
            room = self._hers(sql, code, key)
            stage = change(room.stage)
            sql.execute(
                "UPDATE rooms SET stage = ?, moves = moves + 1 WHERE code = ?", (stage.written(), code)
            )
            if room.is_rehearsal:
                self._rehearse(sql, code, stage)

    def strike(self, code: str, key: str, student: int, value: float, *, is_struck: bool) -> None:
        """Only if it is still the value that she saw."""
        with self._database.transaction(writes=True) as sql:
            sql.execute(
                """UPDATE answers SET is_struck = ? WHERE topic = ? AND value = ?
                AND student = (SELECT id FROM students WHERE id = ? AND code = ?)""",
                (is_struck, self._hers(sql, code, key).stage.topic, value, student, code),
            )

    def close(self, code: str, key: str) -> None:
        with self._database.transaction(writes=True) as sql:
            self._hers(sql, code, key)
            sql.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._forget()

    def sweep(self) -> None:
        """Delete the rooms that have expired."""
        if not self._database.file.exists():
            return
        with self._database.transaction(writes=True) as sql:
            expired = sql.execute("DELETE FROM rooms WHERE used <= ?", (self._oldest,)).rowcount
        if expired:
            self._forget()

    def _forget(self) -> None:
        forget_stages()
        self._database.empty_the_log()

    @property
    def _oldest(self) -> float:
        return self._now() - HOURS_KEPT * 3600

    def _find(self, sql: sqlite3.Connection, code: str) -> Room:
        found = sql.execute(
            "SELECT owner, stage, is_rehearsal, used, moves, changes FROM rooms WHERE code = ? AND used > ?",
            (code, self._oldest),
        ).fetchone()
        if not found:
            raise NoRoomError(code)
        owner, stage, is_rehearsal, *counts = found
        return Room(code, owner, read_stage(stage), bool(is_rehearsal), *counts)

    def _hers(self, sql: sqlite3.Connection, code: str, key: str) -> Room:
        room = self._find(sql, code)
        if not room.is_owned_by(key):
            raise InputError("Only the browser that opened this room can do that.")
        self._touch(sql, code)
        return room

    def _seat(self, sql: sqlite3.Connection, code: str, key: str) -> int:
        seat = code, _hashed(key, code)
        if not (found := sql.execute("SELECT id FROM students WHERE code = ? AND key = ?", seat).fetchone()):
            if self._present(sql, code) >= MOST_STUDENTS:
                raise InputError(f"This room is full: it has {MOST_STUDENTS:,} students.")
            (found,) = sql.execute("INSERT INTO students (code, key) VALUES (?, ?) RETURNING id", seat)
        return int(found[0])

    def _touch(self, sql: sqlite3.Connection, code: str) -> None:
        sql.execute("UPDATE rooms SET used = ?, changes = changes + 1 WHERE code = ?", (self._now(), code))

    def _present(self, sql: sqlite3.Connection, code: str) -> int:
        return int(sql.execute("SELECT count(*) FROM students WHERE code = ?", (code,)).fetchone()[0])

    def _rehearse(self, sql: sqlite3.Connection, code: str, stage: Stage) -> None:
        """Answers are dated a little ahead, so that they are seen to arrive."""
        for seat, (delay, value, width) in enumerate(simulated_answers(stage)):
            sql.execute(
                """INSERT OR IGNORE INTO answers (student, topic, value, width, at)
                SELECT id, ?, ?, ?, ? FROM students WHERE code = ? AND key = ?""",
                (stage.topic, value, width, self._now() + delay, code, f"simulated {seat}"),
            )


def _hashed(key: str, room: str = "") -> str:
    """A student's is another in each room, so the file cannot follow anyone from room to room."""
    if len(key) < _SHORTEST_KEY:
        raise InputError("This browser has not made itself known yet. Reload the page.")
    return hashlib.sha256(f"{room} {key}".encode(errors="replace")).hexdigest()
