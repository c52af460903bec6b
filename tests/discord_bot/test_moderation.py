import csv
import io

import discord
import pytest
import simcord

from tests.discord_bot.test_challenges import OWN_MAZE, start


async def played(world, **options):
    post = await start(world, grid=OWN_MAZE, mode="fog", **{"title": "Cup", **options})
    for seconds, person in enumerate(world.members, 1):
        await world.finish(person, post, seconds)
    return post


async def points(world):
    return [
        (await person.run("maze stats")).text.split("Points: **")[1].split("*")[0] for person in world.members
    ]


async def test_members_cannot_moderate(world):
    with pytest.raises(simcord.SetupError):
        await world.member.run("maze-admin start")


async def test_voiding_and_excluding_move_the_standings_and_can_be_undone(world):
    await played(world)
    moderator, first = world.moderator, world.member.actor
    (cup,) = (await moderator.suggestions("maze-admin void", "challenge")).values()
    assert await points(world) == ["12", "11", "10"]

    for command, options, expected in [
        ("void", {"challenge": cup, "member": first}, ["0", "11", "10"]),
        ("void", {"challenge": cup}, ["0", "0", "0"]),
        ("exclude", {"member": world.third.actor}, ["11", "10", "0"]),
    ]:
        await moderator.run(f"maze-admin {command}", **options)
        assert await points(world) == expected
        await moderator.run(f"maze-admin {command}", undo=True, **options)
        assert await points(world) == ["12", "11", "10"]

    status = await moderator.run("maze-admin status")
    assert "Moderator excluded Member 3" in status.text
    assert "Moderator restored Member 1 in Cup" in status.text


async def test_ending_early_posts_the_results(world):
    await played(world)
    (cup,) = (await world.moderator.suggestions("maze-admin end", "challenge")).values()
    await world.moderator.run("maze-admin end", challenge=cup)

    assert "🥇 Member 1" in world.results()[0].text
    assert await world.moderator.suggestions("maze-admin end", "challenge") == {}
    assert "closed already" in (await world.moderator.run("maze-admin end", challenge=cup)).text


async def test_voiding_after_the_close_corrects_the_podium(world):
    await played(world, hours=1)
    await world.wait(hours=2)
    await world.moderator.run("maze-admin void", challenge="Cup", member=world.member.actor)

    (results,) = world.results()
    assert "🥇 Member 2" in results.text
    assert list(results.files) == ["solution.png", "heat-map.png"]
    assert "unranked practice" in (await world.member.press(results, "Practise")).text


async def test_a_channel_that_the_bot_cannot_see_is_explained(world):
    world.bot.get_guild(world.guild.id)._channels.pop(world.channel.id)
    refusal = await world.moderator.run("maze-admin daily", channel=world.channel, time="9", timezone="UTC")

    assert "can't see that channel" in refusal.text


async def test_titles_and_names_stay_text(world):
    world.members[0] = world.join("=cmd|**x** @everyone")
    post = await played(world, title="@everyone [a](https://example.com) =1+1")
    await world.wait(hours=25)
    export = await world.moderator.run("maze-admin export")

    for screen in (world.posts()[0], world.results()[0], await world.member.press(post, "Standings")):
        assert not any(raw in screen.text for raw in ("@everyone", "**x**", "https://", "[a]"))
    rows = list(csv.DictReader(io.StringIO((await export.file("results.csv")).decode("utf-8-sig"))))
    assert [(row["name"], row["place"], row["points"]) for row in rows] == [
        ("'=cmd|**x** @everyone", "1", "12"),
        ("Member 2", "2", "11"),
        ("Member 3", "3", "10"),
    ]
    assert rows[0]["challenge"].startswith("'@everyone")
    assert b'"Moderator","started"' in await export.file("moderator-log.csv")


@pytest.mark.parametrize(
    ("grid", "cause"), [("010\n010", "no route"), ("0" * 52 + "\n" + "0" * 52, "too big to play")]
)
async def test_an_unplayable_maze_is_refused_and_can_be_edited(world, grid, cause):
    refusal = await world.moderator.run("maze-admin start", grid=grid, title="Mine")
    assert cause in refusal.text
    assert world.public() == []

    started = await world.moderator.submit(await world.moderator.press(refusal, "Edit"), grid=OWN_MAZE)
    assert started.private
    assert "Mine" in world.posts()[0].text
    await world.wait(hours=2)
    assert "over an hour ago" in (await world.moderator.press(refusal, "Edit")).text


async def test_at_most_ten_run_at_once(world):
    for _ in range(10):
        await start(world)
        await world.wait(seconds=1)

    assert "the limit" in (await world.moderator.run("maze-admin start")).text
    assert len(world.posts()) == 10


async def test_setting_up_a_daily_names_what_is_wrong(world):
    denied = discord.PermissionOverwrite(attach_files=False, view_channel=False)
    locked = world.guild.create_text_channel("locked", overwrites={world.bot.user: denied})
    plain = discord.PermissionOverwrite(embed_links=False)
    bare = world.guild.create_text_channel("bare", overwrites={world.guild.default_role: plain})
    good = {"channel": world.channel, "time": "9am", "timezone": "tokyo"}

    for change, cause in [
        ({"channel": locked}, "**View Channel**"),
        ({"channel": bare}, "missing **Embed Links**."),
        ({"time": "25:00"}, "can't read that time"),
        ({"timezone": "Mars"}, "don't know that time zone"),
        ({"role": world.guild.default_role}, "won't ping everyone"),
        ({}, "Every day at 09:00 (Asia/Tokyo)"),
    ]:
        assert cause in (await world.moderator.run("maze-admin daily", **good | change)).text
    assert list(await world.moderator.suggestions("maze-admin daily", "timezone", "new york")) == [
        "America/New_York"
    ]
    assert len(await world.moderator.suggestions("maze-admin daily", "timezone", "a")) == 25
