"""What every interaction goes through: limits, errors and expiry."""

import logging
import sqlite3
from contextlib import ExitStack

import pytest
from sqlalchemy.exc import OperationalError

import maze
from bot import commands
from bot.messages.actions import Action
from bot.store.tables import Saved


def fail_with(error):
    def fail(*_, **__):
        raise error

    return fail


async def test_help_fits_a_screen_and_names_every_command(world):
    reply = await world.member.run("maze help")

    assert reply.private
    assert len(reply.text.splitlines()) <= 20
    for command in world.bot.tree.get_command("maze").commands:
        assert command.name == "help" or f"/maze {command.name}" in reply.text


async def test_commands_are_described_and_offered_in_the_right_places(world):
    tree = world.bot.tree
    payloads = {command.name: command.to_dict(tree) for command in tree.get_commands()}

    for name in ("maze", "Solve maze"):
        assert (payloads[name]["contexts"], payloads[name]["integration_types"]) == ([0, 1, 2], [0, 1])
    assert (payloads["maze-admin"]["contexts"], payloads["maze-admin"]["integration_types"]) == ([0], [0])
    for command in payloads["maze"]["options"] + payloads["maze-admin"]["options"]:
        for part in (command, *command["options"]):
            assert 1 < len(part["description"]) <= 100
            assert not part["description"].endswith("…")
            assert all(len(choice["name"]) <= 100 for choice in part.get("choices", ()))


def test_every_action_has_a_handler():
    assert set(commands._CONTROLS) == set(Action)


@pytest.mark.parametrize("command", ["button", "slash"])
async def test_a_bug_gets_an_apology_and_a_traceback(world, monkeypatch, caplog, command):
    reply = await world.member.run("maze generate", private=True)
    monkeypatch.setattr("bot.messages.solution.render_png", fail_with(ZeroDivisionError("planted")))
    if command == "button":
        apology = await world.member.press(reply, "Wide layout")
    else:
        apology = await world.member.run("maze solve", grid="00\n00")
        assert await apology.file("paste.txt") == b"00\n00"

    assert apology.private
    assert "Sorry" in apology.text
    assert "planted" not in apology.text
    assert world.public() == []
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert record.exc_info[0] is ZeroDivisionError
    caplog.clear()


async def test_a_full_database_is_explained(world, monkeypatch, caplog):
    full = OperationalError("INSERT", None, sqlite3.OperationalError("database or disk is full"))
    monkeypatch.setattr("bot.store.saved.save", fail_with(full))

    assert "can't use my database" in (await world.member.run("maze generate")).text
    assert "disk is full" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("settings", [{"commands_per_minute": 2}])
async def test_each_member_has_a_rate_limit(world):
    replies = [await world.member.run("maze solve", grid="00\n00") for _ in range(3)]

    assert ["too fast" in reply.text for reply in replies] == [False, False, True]
    assert await replies[2].file("paste.txt") == b"00\n00"
    assert "2 moves" in (await world.other.run("maze solve", grid="00\n00")).text
    await world.wait(minutes=1)
    assert "2 moves" in (await world.member.run("maze solve", grid="00\n00")).text


async def test_a_full_pool_says_busy_and_small_jobs_go_on(world):
    with ExitStack() as others:
        for user_id in range(6):
            others.enter_context(world.bot.workers.large.place(user_id))
        busy = await world.member.run("maze generate", rows=2001, columns=2001)
        small = await world.member.run("maze generate")

    assert busy.private
    assert "busy" in busy.text
    assert "15×15" in small.text


async def test_buttons_survive_a_restart_and_expire_after_thirty_days(world):
    reply = await world.member.run("maze generate", seed=1)
    await world.restart(down_for=29 * 86400)
    assert maze.parse(await (await world.member.press(reply, "Download")).file("maze.txt")) == maze.generate(
        seed=1
    )

    await world.wait(days=2)
    assert "expired" in (await world.member.press(reply, "Download")).text
    assert await world.rows(Saved) == []


@pytest.mark.parametrize("settings", [{"saved_mazes_mb": 0.003}])
async def test_past_the_total_size_the_oldest_mazes_go(world):
    replies = [await world.member.run("maze generate", rows=99, columns=99) for _ in range(3)]

    expired = ["expired" in (await world.member.press(reply, "Download")).text for reply in replies]
    assert expired == [True, False, False]
