import pytest

import maze
from tests.discord_bot.world import presses_through

OWN_MAZE = "00000\n01110\n00000\n01111\n00000"


async def start(world, **options):
    await world.moderator.run(
        "maze-admin start", **{"size": 9, **options} if "grid" not in options else options
    )
    return world.posts()[-1]


async def test_a_challenge_from_post_to_results(world):
    post = await start(world, title="Friday race", hours=2)
    assert list(post.buttons) == ["Start", "Standings"]
    assert "The fastest time wins" in post.text
    assert not post.files

    await world.wait(minutes=20)
    slow = await world.finish(world.member, post, seconds=30)
    assert "Finished in 30.0" in slow.text
    assert "**1st** of 1 so far" in slow.text
    await world.finish(world.other, post, seconds=10)
    assert "**2nd** of 3 so far · 11 points" in (await world.finish(world.third, post, seconds=20)).text

    card = await world.member.press(slow, "Share")
    assert not card.private
    assert not card.files
    assert "**3rd** of 3" in card.text
    assert maze.solve(await world.secret_maze(post)).moves[:6] not in card.text
    assert "Friday race" in (await world.other.press(card, "Try it")).text

    await world.wait(hours=2)
    (results,) = world.results()
    assert "🥇 Member 2 · 10.0" in results.text
    assert "🥉 Member 1 · 30.0" in results.text
    assert set(results.files) == {"solution.png", "heat-map.png"}
    assert "Practise" in world.posts()[0].buttons

    practice = await world.member.press(results, "Practise")
    assert (
        "Finished" in (await world.member.walk(practice, presses_through(await world.secret_maze(post)))).text
    )
    assert "Points: **10**" in (await world.member.run("maze stats")).text
    assert "Wins: **1**" in (await world.member.run("maze stats", member=world.other.actor)).text


async def test_the_post_is_edited_at_most_every_five_minutes_but_standings_are_current(world):
    post = await start(world, mode="fog")
    await world.finish(world.member, post)
    await world.finish(world.other, post, seconds=5)

    assert "Member 1" in world.posts()[0].text
    assert "Member 2" not in world.posts()[0].text
    assert "🥇 Member 2" in (await world.third.press(post, "Standings")).text
    await world.wait(minutes=5)
    assert "🥇 Member 2" in world.posts()[0].text


async def test_there_is_one_attempt_and_start_resumes_it(world):
    post = await start(world)
    board = await world.member.press(post, "Start")
    assert "Enter route" not in board.buttons

    await world.restart(down_for=50)
    assert "Finished in 1:00.0" in (await world.finish(world.member, post, seconds=10)).text
    assert "Finished in 1:00.0" in (await world.member.press(post, "Start")).text
    assert "Finished in 1:00.0" in (await world.member.press(board, "→")).text
    assert "Played: **1** (1 finished)" in (await world.member.run("maze stats")).text


async def test_giving_up_is_confirmed_and_final(world):
    post = await start(world)
    question = await world.member.press(await world.member.press(post, "Start"), "Give up")
    board = await world.member.press(question, "Keep playing")
    end = await world.member.press(await world.member.press(board, "Give up"), "Yes, give up")

    assert "The solution comes at the close" in end.text
    assert list(end.files) == ["board.png"]
    assert "You gave up" in (await world.member.press(post, "Start")).text


@pytest.mark.parametrize(
    ("mode", "winner"), [("shortest", "Member 1 · 8 steps"), ("fog", "Member 2 · 8 steps")]
)
async def test_undo_refunds_steps_only_in_shortest(world, mode, winner):
    post = await start(world, grid=OWN_MAZE, mode=mode)
    board = await world.member.type_route(await world.member.press(post, "Start"), "RR")
    await world.member.type_route(await world.member.press(board, "Undo"), "d4 r4")
    await world.finish(world.other, post, seconds=60)

    assert f"🥇 {winner}" in (await world.third.press(post, "Standings")).text


async def test_a_late_start_is_warned_and_gets_ten_more_minutes(world):
    post = await start(world, grid=OWN_MAZE, mode="fog", hours=1)
    await world.wait(minutes=59)
    in_time, too_slow = [await person.press(post, "Start") for person in (world.member, world.other)]
    assert "ten more minutes" in in_time.text

    await world.wait(minutes=10)
    assert "has closed" in (await world.third.press(post, "Start")).text
    assert "**1st**" in (await world.member.type_route(in_time, "d4 r4")).text
    assert world.results() == []
    await world.wait(minutes=1)
    assert "2 played, 1 finished" in world.results()[0].text
    assert "Time is up" in (await world.other.type_route(too_slow, "d4 r4")).text


async def test_the_author_plays_unranked(world):
    post = await start(world, grid=OWN_MAZE)
    end = await world.finish(world.moderator, post)

    assert "unranked" in end.text
    assert "Nobody has finished" in (await world.member.press(post, "Standings")).text


async def test_a_challenge_is_found_again(world):
    assert "No challenge is running" in (await world.member.run("maze challenge")).text
    await start(world, title="First")
    await start(world, title="Second")

    newest = await world.member.run("maze challenge")
    assert newest.private
    assert "Second" in newest.text
    older = await world.member.press(newest, "First")
    assert "**First**" in (await world.member.press(older, "Start")).text
    (choice,) = (await world.member.suggestions("maze challenge", "challenge", "fir")).values()
    assert "First" in (await world.member.run("maze challenge", challenge=choice)).text


async def test_leaderboards_are_paged_private_and_show_the_askers_place(world):
    post = await start(world, grid=OWN_MAZE, mode="shortest", title="Crowd")
    players = [world.join(f"Player {number}") for number in range(1, 14)]
    for seconds, player in enumerate(players, 1):
        await world.finish(player, post, seconds)

    first = await players[-1].run("maze leaderboard")
    assert first.private
    assert (
        "🥇 Player 1 · 20 points\n🥇 Player 2 · 20 points\n🥇 Player 3 · 20 points\n**4.** Player 4 · 19"
        in first.text
    )
    assert "You are **13th** · 10 points" in first.text
    second = await players[-1].press(first, "Next")
    assert "**11.** Player 11" in second.text
    assert "Page 2 of 2" in second.text
    assert "**All time**" in (await players[-1].press(second, "All time")).text

    shared = await players[0].press(await players[0].run("maze leaderboard", challenge="crowd"), "Share")
    assert not shared.private
    assert "🥈 Player 2 · 8 steps · 2.0" in shared.text
    assert not (await players[0].run("maze leaderboard", share=True)).private


async def test_two_finishers_make_no_winner(world):
    post = await start(world, grid=OWN_MAZE, mode="fog", hours=1)
    await world.finish(world.member, post, 1)
    await world.finish(world.other, post, 2)
    await world.wait(hours=1)

    stats = await world.member.run("maze stats")
    assert "Wins: **0**" in stats.text
    assert "Points: **11**" in stats.text
