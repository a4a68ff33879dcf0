"""Rooms through real servers, with no browser."""

import asyncio
import sqlite3
import time
from contextlib import closing

from bayesapp.rooms.database import Database, rooms_file
from bayesapp.rooms.stage import Stage
from bayesapp.rooms.store import Rooms
from bayesapp.scenario.link import scenario_from_query
from benchmarks import serving
from benchmarks.room import hold_room


def test_no_answer_is_lost_when_a_replica_is_killed():
    with serving.own_rooms(), serving.applet() as first, serving.applet() as second:
        outcome = asyncio.run(hold_room([first, second], [first.url, second.url], 30, 3, kills=True))
    assert outcome.cut_off
    assert outcome.acknowledged == outcome.shown.keys() == set(range(30))


def test_the_replicas_behind_nginx_share_a_room(require):
    require(serving.NGINX, "nginx")
    with serving.own_rooms(), serving.behind_nginx() as (front, replicas):
        outcome = asyncio.run(hold_room(replicas, [f"{front.url}/bayes"], 20, 1, kills=False))
    assert outcome.acknowledged == outcome.shown.keys() == set(range(20))


def test_a_server_that_nobody_visits_deletes_an_expired_room():
    stage = Stage.on(scenario_from_query("example=iq"))

    def codes():
        with closing(sqlite3.connect(rooms_file())) as file:
            return [code for (code,) in file.execute("SELECT code FROM rooms")]

    with serving.own_rooms():
        kept, _ = (
            Rooms(Database(rooms_file()), lambda hours=hours: time.time() - 3600 * hours).open(
                "k" * 20, stage
            )
            for hours in (23, 25)
        )
        assert len(codes()) == 2
        with serving.applet():
            deadline = time.monotonic() + 30
            while len(codes()) > 1 and time.monotonic() < deadline:
                time.sleep(0.1)
        assert codes() == [kept]
