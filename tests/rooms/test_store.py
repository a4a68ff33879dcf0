import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bayesapp.compute.errors import InputError
from bayesapp.rooms import store
from bayesapp.rooms.database import Database, rooms_file
from bayesapp.rooms.polls import poll_of
from bayesapp.rooms.stage import Stage
from bayesapp.rooms.store import NoRoomError, Rooms
from bayesapp.scenario.link import scenario_from_query

HERS, ANN, BEN = (name * 10 for name in ("her", "ann", "ben"))
HOUR = 3600
STAGE = Stage.on(scenario_from_query("example=temperature"))


class Clock:
    time = 1e9

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new folder" / "rooms.sqlite"


@pytest.fixture
def rooms(file, clock):
    return Rooms(Database(file), clock)


@pytest.fixture
def code(rooms):
    return rooms.open(HERS, replace(STAGE, activity="data"))


def send(rooms, code, key, *answer):
    rooms.answer(code, key, rooms.find(code).stage.topic, *answer)


def values(rooms, code):
    return [each.value for each in rooms.answers(rooms.find(code)) if not each.is_struck]


def move(rooms, code, **changes):
    rooms.steer(code, HERS, lambda stage: replace(stage, **changes))


def on_disk(file):
    return b"".join(each.read_bytes() for each in file.parent.iterdir())


def test_a_student_has_one_answer_and_can_change_it(rooms, code):
    for key, value in ((ANN, 97.0), (BEN, 99.0), (ANN, 98.0)):
        send(rooms, code, key, value)
    assert values(rooms, code) == [98, 99]
    assert rooms.present(rooms.find(code)) == 2


def test_only_she_can_steer_strike_take_or_close(rooms, code):
    send(rooms, code, ANN, 97.0)
    for attempt in (
        lambda: rooms.steer(code, ANN, lambda stage: replace(stage, activity="guess")),
        lambda: rooms.strike(code, ANN, rooms.join(code, ANN), 97.0, is_struck=True),
        lambda: rooms.hers(code, ANN),
        lambda: rooms.close(code, ANN),
    ):
        with pytest.raises(InputError, match="Only the browser that opened"):
            attempt()
    assert values(rooms, code) == [97]
    assert [each.code for each in rooms.owned_by(HERS)] == [code]
    assert not rooms.owned_by(ANN)


def test_she_cannot_strike_in_anothers_room(rooms, code):
    send(rooms, code, ANN, 97.0)
    other = rooms.open(BEN, replace(STAGE, activity="data"))
    rooms.strike(other, BEN, rooms.join(code, ANN), 97.0, is_struck=True)
    assert values(rooms, code) == [97]


def test_a_struck_value_stays_out_until_it_is_restored_or_changed(rooms, code):
    send(rooms, code, ANN, 986.0)
    ann = rooms.join(code, ANN)
    rooms.strike(code, HERS, ann, 986.0, is_struck=True)
    send(rooms, code, ANN, 986.0)
    assert values(rooms, code) == []
    rooms.strike(code, HERS, ann, 986.0, is_struck=False)
    assert values(rooms, code) == [986]
    rooms.strike(code, HERS, ann, 986.0, is_struck=True)
    send(rooms, code, ANN, 98.6)
    rooms.strike(code, HERS, ann, 986.0, is_struck=True)  # a press on what she saw a moment before
    assert values(rooms, code) == [98.6]


def test_no_move_of_hers_loses_an_answer_or_mixes_it_with_others(rooms, code):
    send(rooms, code, ANN, 97.0)
    for changes in ({"activity": "priors"}, {"activity": "guess"}, {"round": 1}):
        move(rooms, code, **changes)
        assert values(rooms, code) == []
        send(rooms, code, ANN, 5.0, 1.0)
    move(rooms, code, round=0)
    assert values(rooms, code) == [5]
    move(rooms, code, activity="data")
    for query, expected in (("example=iq", []), ("example=temperature&tau0=3", [97])):
        rooms.steer(code, HERS, lambda stage, query=query: stage.moved_to(scenario_from_query(query)))
        assert values(rooms, code) == expected


def test_a_late_answer_is_refused_with_the_cause(rooms, code):
    earlier = rooms.find(code).stage.topic
    move(rooms, code, activity="guess")
    with pytest.raises(InputError, match="moved on"):
        rooms.answer(code, ANN, earlier, 97.0)
    move(rooms, code, revealed=(rooms.find(code).stage.topic,))
    with pytest.raises(InputError, match="revealed"):
        send(rooms, code, ANN, 98.0, 0.5)
    assert values(rooms, code) == []


@pytest.mark.parametrize(
    ("activity", "answer"),
    [
        ("data", ("hello",)),
        ("data", (float("nan"),)),
        ("data", (1e13,)),
        ("data", (1.0, 1.0)),
        ("priors", (1.0,)),
        ("priors", (1.0, 0.0)),
        ("guess", (1.0, "wide")),
        ("question", (9,)),
        ("question", (0.5,)),
        ("question", ("a",)),
    ],
)
def test_only_a_number_or_a_choice_is_kept(rooms, code, activity, answer):
    move(rooms, code, activity=activity, poll=poll_of(""))
    with pytest.raises(InputError):
        send(rooms, code, ANN, *answer)
    assert values(rooms, code) == []


def test_a_room_holds_a_thousand_students_and_lets_them_come_back(rooms, code):
    for number in range(1000):
        rooms.join(code, f"{number:020}")
    with pytest.raises(InputError, match="full: it has 1,000 students"):
        rooms.join(code, ANN)
    send(rooms, code, f"{7:020}", 97.0)
    assert values(rooms, code) == [97]


def test_the_number_of_rooms_is_limited(rooms, clock):
    for _ in range(5):
        rooms.open(HERS, STAGE)
    with pytest.raises(InputError, match="You have 5 rooms open"):
        rooms.open(HERS, STAGE)
    for number in range(195):
        rooms.open(f"{number:020}", STAGE)
    with pytest.raises(InputError, match="has 200 rooms open"):
        rooms.open(ANN, STAGE)
    clock.time += 25 * HOUR
    assert rooms.find(rooms.open(ANN, STAGE))


def test_a_room_lasts_a_day_from_its_last_use_and_then_leaves_no_trace(rooms, code, clock, file):
    clock.time += 23 * HOUR
    send(rooms, code, ANN, 97.0)
    clock.time += 23.9 * HOUR
    rooms.sweep()
    assert values(rooms, code) == [97]
    clock.time += 0.2 * HOUR
    with pytest.raises(NoRoomError, match=f"{code}.*24 hours"):
        rooms.find(code)
    assert code.encode() in on_disk(file)
    rooms.sweep()
    assert code.encode() not in on_disk(file)


def test_closing_leaves_no_trace_and_no_key_is_ever_written(rooms, code, file):
    send(rooms, code, ANN, 97.0)
    topic = rooms.find(code).stage.topic.encode()
    assert topic in on_disk(file)
    assert not any(key.encode() in on_disk(file) for key in (HERS, ANN))
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    rooms.close(code, HERS)
    assert not any(part in on_disk(file) for part in (code.encode(), topic, b"temperature"))


def test_two_servers_share_a_file_and_lose_nothing(rooms, code, file, clock):
    both = rooms, Rooms(Database(file), clock)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: send(both[number % 2], code, f"{number:020}", number), range(100)))
    assert sorted(values(Rooms(Database(file), clock), code)) == list(range(100))


def test_looking_makes_no_file(rooms, file):
    with pytest.raises(NoRoomError):
        rooms.find("CDFHJ")
    rooms.sweep()
    assert not rooms.owned_by(HERS)
    assert not file.parent.exists()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE rooms (new); PRAGMA user_version = 2", "a later bayesapp"),
        ("CREATE TABLE marks (student)", "another program"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_named_and_left_alone(rooms, file, script, cause):
    file.parent.mkdir()
    if script:
        with closing(sqlite3.connect(file)) as other:
            other.executescript(script)
    else:
        file.write_text("name,mark\n" * 100)
    before = file.read_bytes()
    with pytest.raises(InputError, match=f"{cause}.*--rooms"):
        rooms.open(HERS, STAGE)
    assert file.read_bytes() == before


def test_by_default_rooms_are_in_the_users_state_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("BAYESAPP_ROOMS")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    assert rooms_file() == tmp_path / "bayesapp" / "rooms.sqlite"


@pytest.mark.parametrize("activity", ["priors", "data", "guess", "question"])
def test_a_simulated_class_arrives_over_a_few_seconds_and_answers_once(rooms, clock, activity):
    code = rooms.open(HERS, STAGE, is_rehearsal=True)
    move(rooms, code, activity=activity, poll=poll_of(""))
    assert len(values(rooms, code)) < 5
    clock.time += 5
    move(rooms, code, seen=1)
    assert len(values(rooms, code)) == store.SIMULATED_STUDENTS


def test_a_file_of_version_1_opens_whole(file, clock):
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as old:
        old.executescript((Path(__file__).parents[1] / "reference" / "rooms-1.sql").read_text("utf-8"))
    rooms = Rooms(Database(file), clock)
    (room,) = rooms.owned_by(HERS)
    assert (room.stage.scenario.mu0, room.stage.poll.lesson, room.stage.is_revealed) == (
        98.6,
        "three-curves",
        True,
    )
    found = {}
    for activity in ("question", "guess", "data", "priors"):
        move(rooms, room.code, activity=activity)
        found[activity] = rooms.answer_of(rooms.find(room.code), rooms.join(room.code, ANN))[1:]
    assert found == {
        "priors": (98, 0.5, 0),
        "data": (986, None, 1),
        "guess": (98.2, 0.4, 0),
        "question": (1, None, 0),
    }
