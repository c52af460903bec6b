import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import maze
from bot.store import deliveries
from bot.store.tables import Challenge
from tests.discord_bot.world import Server

MESSAGES = "/channels/*/messages"


async def set_up(server, time="09:00", timezone="UTC", **options):
    options = {"channel": server.channel, "size": 9, "mode": "fog", **options}
    return await server.moderator.run("maze-admin daily", time=time, timezone=timezone, **options)


async def go_to(world, *when):
    await world.restart(down_for=(datetime(*when, tzinfo=UTC) - world.env.now()).total_seconds())


def titles(screens):
    return [screen.text.split("Daily maze #")[1].split()[0].strip("*") for screen in screens]


def local_times(server, zone):
    return [f"{post.message.created_at.astimezone(ZoneInfo(zone)):%d %H:%M}" for post in server.posts()]


async def test_each_daily_closes_as_the_next_posts_and_pings_its_role_once(world):
    role = world.guild.create_role("Puzzlers", mentionable=True)
    await set_up(world, role=role)
    await world.wait(days=2)

    assert titles(world.public()) == ["1", "1", "2"]
    assert world.public()[1].text == world.results()[0].text
    pings = [
        (request.method, request.json["allowed_mentions"])
        for request in world.env.http_requests
        if request.path.startswith("/channels/") and request.json["allowed_mentions"] != {"parse": []}
    ]
    assert pings == [("POST", {"parse": [], "roles": [role.id]})] * 2


@pytest.mark.parametrize(
    ("start", "time", "expected"),
    [
        ((2026, 3, 6, 12), "02:30", ["07 02:30", "08 03:30", "09 02:30"]),
        ((2026, 10, 30, 12), "01:30", ["31 01:30", "01 01:30", "02 01:30"]),
    ],
)
async def test_it_posts_once_a_day_through_a_clock_change(world, start, time, expected):
    await go_to(world, *start)
    await set_up(world, time, "America/New_York")
    await world.wait(days=3)

    assert local_times(world, "America/New_York") == expected


async def test_after_downtime_it_posts_todays_and_breaks_no_streak(world):
    await set_up(world)
    await world.wait(hours=10)
    await world.finish(world.member, world.posts()[-1])

    await world.restart(down_for=5 * 86400)
    assert titles(world.posts()) == ["1", "2"]
    assert titles(world.results()) == ["1"]
    await world.finish(world.member, world.posts()[-1])
    assert "Daily streak: **2**" in (await world.member.run("maze stats")).text
    await world.wait(days=2)
    assert "Daily streak: **0** (longest 2)" in (await world.member.run("maze stats")).text


@pytest.mark.parametrize(
    ("up_for", "down_for"), [(14.1, 23), (14.1, 25), (13, 15.8)], ids=["its middle", "its end", "its start"]
)
async def test_an_outage_that_takes_most_of_a_daily_breaks_no_streak(world, up_for, down_for):
    await set_up(world, "00:05")
    await world.wait(hours=10)
    await world.finish(world.member, world.posts()[-1])
    await world.wait(hours=up_for)

    await world.restart(down_for=down_for * 3600)
    await world.wait(hours=10)
    await world.finish(world.member, world.posts()[-1])
    assert titles(world.posts()) == ["1", "2", "3"]
    assert "Daily streak: **2**" in (await world.member.run("maze stats")).text


async def test_a_post_that_was_never_recorded_still_closes(world, monkeypatch):
    await set_up(world)
    with monkeypatch.context() as crash:
        crash.setattr(deliveries, "complete", lambda *_: None)
        await world.wait(hours=9, seconds=5)
    await world.restart(down_for=25 * 3600)
    await world.wait(minutes=10)

    assert [next(iter(post.buttons)) for post in world.posts()] == ["Practise", "Start"]
    assert titles(world.results()) == ["1"]


async def test_todays_daily_follows_when_its_channel_is_replaced(world):
    await set_up(world)
    await world.wait(hours=10)
    await world.finish(world.member, world.posts()[-1])
    lost, world.channel = world.channel, world.guild.create_text_channel("new")
    world.env.backend.delete_channel(lost.id)
    world.moderator.channel = world.channel
    await world.env.settle()

    await set_up(world)
    await world.wait(days=1)
    assert titles(world.posts()) == ["1", "2"]
    assert "🥇 Member 1" in world.results()[0].text


async def test_a_crash_between_sending_and_recording_doubles_nothing(world, monkeypatch):
    await set_up(world)
    with monkeypatch.context() as crash:
        crash.setattr(deliveries, "complete", lambda *_: None)
        await world.wait(hours=9, seconds=5)
    assert [challenge.message_id for challenge in await world.rows(Challenge)] == [None]

    await world.restart(down_for=3600)
    (post,) = world.posts()
    assert [challenge.message_id for challenge in await world.rows(Challenge)] == [post.message.id]


async def test_pausing_and_moving_the_time_never_double_a_day(world):
    await set_up(world)
    await world.wait(hours=10)
    await set_up(world, "18:00")
    await world.wait(hours=13)
    assert "Paused" in (await world.moderator.run("maze-admin pause")).text
    await world.wait(days=3)
    assert titles(world.results()) == titles(world.posts()) == ["1"]

    await world.moderator.run("maze-admin resume")
    await world.wait(days=1)
    assert local_times(world, "UTC") == ["01 09:00", "05 18:00"]


async def test_a_ramp_goes_from_easy_on_monday_to_hard_at_the_weekend(world):
    await go_to(world, 2026, 1, 5)
    await set_up(world, size=25, difficulty="ramp")
    await world.wait(days=7)

    levels = [maze.rate(await world.secret_maze(post)).level for post in world.posts()]
    assert levels == ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(403, 50013, "lack permission"), (404, 10003, "is gone")]
)
async def test_a_broken_channel_stops_no_other_server_and_shows_in_status(world, status, code, cause):
    other = Server(world.env, "Second server")
    for server in (world, other):
        await set_up(server)
    world.env.inject_error(
        "*", f"/channels/{world.channel.id}/messages", status=status, code=code, times=None
    )
    await world.wait(hours=15)

    assert titles(other.posts()) == ["1"]
    assert sum(str(world.channel.id) in request.path for request in world.env.http_requests) <= 12
    report = await world.moderator.run("maze-admin status")
    assert cause in report.text
    assert "not posted yet" in report.text

    world.channel = world.guild.create_text_channel("new-home")
    await set_up(world)
    await world.wait(minutes=2)
    assert titles(world.posts()) == ["1"]


async def test_a_month_in_two_servers_matches_a_separate_tally(world):
    chance = random.Random(7)
    await go_to(world, 2026, 3, 3, 12)
    zones = {world: "America/Los_Angeles", Server(world.env, "Second server"): "Pacific/Auckland"}
    for server, zone in zones.items():
        await set_up(server, "08:00", zone)
    all_time, this_month, wins = Counter(), Counter(), Counter()

    for day in range(33):
        if day % 5 == 2:
            status, code = [(403, 50013), (404, 10003), (500, 0)][day % 3]
            world.env.inject_error("POST", MESSAGES, status=status, code=code, times=2)
        await world.wait(days=1)
        for server, zone in zones.items():
            post = server.posts()[-1]
            players = chance.sample(server.members, chance.randint(1, 3))
            if day % 7 == 3:
                await players[0].press(post, "Start")
                await world.restart()
            for slower, player in enumerate(players):
                await world.finish(player, post, seconds=5 + 5 * slower)
                points = 10 + len(players) - 1 - slower
                all_time[player] += points
                this_month[player] += points * (post.message.created_at.astimezone(ZoneInfo(zone)).month == 4)
            wins[players[0]] += len(players) == 3
    await world.wait(days=1)

    for server, zone in zones.items():
        assert titles(server.posts()) == [str(number) for number in range(1, 35)]
        assert titles(server.results()) == [str(number) for number in range(1, 34)]
        days = [post.message.created_at.astimezone(ZoneInfo(zone)).date() for post in server.posts()]
        assert days == [days[0] + timedelta(days=offset) for offset in range(34)]
        for player in server.members:
            for period, tally in (("all", all_time), ("month", this_month)):
                board = await player.run("maze leaderboard", period=period)
                assert f"{player.actor.name} · {tally[player]} points" in board.text
            assert f"Wins: **{wins[player]}**" in (await player.run("maze stats")).text
