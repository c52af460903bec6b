import numpy as np

import maze
from bot.store.tables import Attempt, Challenge, Game, Member, Saved, Server
from tests.discord_bot import world as worlds
from tests.discord_bot.test_challenges import OWN_MAZE, start
from tests.discord_bot.world import as_text

REFUSED = "live challenge"


async def test_a_generated_live_maze_is_refused_everywhere_however_it_is_written(world):
    post = await start(world, size=25, hours=1)
    puzzle = await world.secret_maze(post)
    board = await world.member.press(post, "Start")
    outsider = worlds.Server(world.env, "Elsewhere").members[0]

    grid = puzzle.grid
    ringed, opened = np.pad(grid, 1, constant_values=1), np.pad(grid, 1, constant_values=1)
    opened[0, :2] = opened[-1, -2:] = opened[12, 12] = 0
    for options in [
        {"grid": as_text(grid)},
        {"grid": as_text(grid.T, ",")},
        {"grid": as_text(np.pad(grid[::-1, ::-1], 1, constant_values=1)).replace("1", "#").replace("0", ".")},
        {"grid": as_text(np.rot90(grid)), "start": "24,0", "end": "0,24"},
        {"grid": as_text(1 - grid), "walls": 0},
        {"grid": as_text(np.pad(ringed, 1)), "start": "2,2", "end": "26,26"},
        {"grid": as_text(np.vstack([grid, [1] * 24 + [0]]))},
        {"grid": as_text(opened)},
        {"grid": as_text(grid[:21, :23])},
        {"grid": as_text(np.pad(grid, 40, constant_values=1)), "start": "40,40", "end": "64,64"},
        {"file": ("board.png", maze.render_png(puzzle))},
    ]:
        assert REFUSED in (await outsider.run("maze solve", **options)).text
    assert REFUSED in (await world.member.run("maze check", route="R", grid=as_text(grid))).text
    assert REFUSED in (await world.moderator.run("maze-admin start", grid=as_text(grid))).text
    from_board = await world.member.run("maze solve", file=("b.png", await board.file("board.png")))
    assert "maze.png" not in from_board.files

    await world.wait(hours=2)
    assert maze.solve(puzzle).moves in (await outsider.run("maze solve", grid=as_text(grid))).text


async def test_a_moderators_maze_is_refused_only_in_its_server_and_by_old_buttons_too(world):
    earlier = await world.member.run("maze solve", grid=OWN_MAZE)
    practice = await world.member.press(earlier, "Play")
    await start(world, grid=OWN_MAZE)

    for label in earlier.controls:
        assert REFUSED in (await world.member.press(earlier, label)).text
    assert REFUSED in (await world.member.press(practice, "Give up")).text
    outsider = worlds.Server(world.env, "Elsewhere").members[0]
    assert "8 moves" in (await outsider.run("maze solve", grid=OWN_MAZE)).text


async def test_one_server_never_sees_anothers_challenges(world):
    await world.finish(world.member, await start(world, title="Ours", mode="fog"))
    (ours,) = (await world.moderator.suggestions("maze-admin void", "challenge")).values()
    stranger = worlds.Server(world.env, "Elsewhere").moderator

    assert await stranger.suggestions("maze-admin void", "challenge") == {}
    for command in (
        "maze challenge",
        "maze leaderboard",
        "maze-admin void",
        "maze-admin end",
        "maze-admin export",
    ):
        assert "can't find that challenge" in (await stranger.run(command, challenge=ours)).text
    assert "Member 1" not in (await stranger.run("maze leaderboard", period="all")).text


async def test_forget_me_deletes_all_but_grants_no_second_attempt(world):
    post = await start(world, mode="fog", hours=1)
    await world.finish(world.member, post)
    await world.member.run("maze generate")

    assert (
        "Nothing was deleted"
        in (await world.member.press(await world.member.run("maze forget-me"), "Cancel")).text
    )
    assert len(await world.rows(Attempt)) == 1
    await world.member.press(await world.member.run("maze forget-me"), "Delete my data")

    for table in (Saved, Game, Attempt, Member):
        assert world.member.id not in [row.user_id for row in await world.rows(table)]
    assert "had your one attempt" in (await world.member.press(post, "Start")).text
    await world.wait(minutes=5)
    assert "Member 1" not in world.posts()[0].text


async def test_forget_me_takes_the_name_off_closed_results_and_costs_others_nothing(world):
    post = await start(world, grid=OWN_MAZE, mode="fog", hours=1)
    ends = [await world.finish(person, post, seconds) for seconds, person in enumerate(world.members, 1)]
    await world.wait(hours=2)
    await world.other.press(await world.other.run("maze forget-me"), "Delete my data")
    for undo in (False, True):
        await world.moderator.run("maze-admin exclude", member=world.third.actor, undo=undo)
    await world.wait(minutes=10)

    assert "Wins: **1**\nPoints: **12**" in (await world.member.run("maze stats")).text
    assert "**3rd** of 3" in (await world.third.press(ends[2], "Share")).text
    assert "🥈 A former member" in world.posts()[0].text
    assert "🥈 A former member" in world.results()[0].text
    assert "former" not in (await world.member.run("maze leaderboard")).text
    assert world.other.id not in [row.user_id for row in await world.rows(Attempt)]


async def test_other_mazes_are_not_mistaken_for_a_live_one(world):
    await start(world, size=25)
    await start(world, grid=OWN_MAZE)

    for seed, side in enumerate([5, 9, 25, 51] * 3):
        reply = await world.member.run(
            "maze generate", rows=side, columns=side, algorithm="kruskal", seed=seed
        )
        assert "maze.png" in reply.files


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(world):
    await world.finish(world.member, await start(world, mode="fog", hours=1))
    await world.wait(hours=2)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()

    await world.wait(days=29)
    assert len(await world.rows(Attempt)) == 1
    await world.wait(days=2)
    for table in (Server, Challenge, Attempt, Member, Game):
        assert await world.rows(table) == []
