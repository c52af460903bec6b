"""Several processes at once, directly against the database."""

import asyncio
from itertools import cycle

import pytest

from bot.clock import HOUR, MINUTE
from bot.refusals import Refusal
from bot.store import challenges, dailies, deliveries, games, retention
from bot.store.games import StaleBoard
from bot.store.tables import Attempt, Challenge, Delivery, Game
from maze import Maze
from tests.standin.players import add_dailies
from tests.store.samples import ALL_SHARDS, NOON, SERVER, member, new_challenge, rows, started, turn


async def together(jobs, expected=()):
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert not [each for each in outcomes if isinstance(each, Exception) and not isinstance(each, expected)]
    return [each for each in outcomes if not isinstance(each, Exception)]


async def test_many_starts_make_one_attempt(processes, database):
    challenge, _ = await started(database)
    begun = await together(
        each.write(games.start_challenge, member(1), challenge.id) for each in processes * 3
    )

    assert len({progress.game.id for progress, _ in begun}) == 1
    assert len(await database.read(rows, Attempt)) == 1


async def test_of_many_presses_on_one_board_only_one_acts(processes, database):
    _, (game,) = await started(database, 1)
    acted = await together((turn(each, game, "R") for each in processes * 3), StaleBoard)

    assert len(acted) == 1
    assert [game.log for game in await database.read(rows, Game)] == ["R"]


async def test_simultaneous_finishes_score_once_each_and_ties_share_a_place(processes, database):
    _, played = await started(database, *range(1, 9))
    await together(
        turn(each, game, "RRDD", NOON + 1000 * ((game.user_id + 1) // 2))
        for each, game in zip(cycle(processes), played * 2)
    )

    scores = sorted((each.user_id, each.place, each.points) for each in await database.read(rows, Attempt))
    assert [score[1:] for score in scores[::2]] == [(1, 16), (3, 14), (5, 12), (7, 10)]
    assert [score[1:] for score in scores[::2]] == [score[1:] for score in scores[1::2]]


async def test_a_finish_racing_the_close_is_counted_whole_or_not_at_all(processes, database):
    challenge, played = await started(database, *range(1, 9))
    deadline = NOON + HOUR + 10 * MINUTE
    jobs = [turn(each, game, "RRDD", deadline - 1) for each, game in zip(cycle(processes), played)]
    jobs.insert(4, database.write(challenges.close_if_due, SERVER, challenge.id, deadline))
    await together(jobs)

    placed = {each.user_id for each in await database.read(rows, Attempt) if each.place}
    stored = await database.read(rows, Game)
    assert placed == {game.user_id for game in stored if game.state == "finished"}
    assert placed == {game.user_id for game in stored if game.log}


async def test_forgetting_while_finishing_leaves_nothing(processes, database):
    _, played = await started(database, *range(1, 9))
    finishes = [turn(processes[game.user_id % 2], game, "RRDD") for game in played]
    farewells = [
        processes[2 + game.user_id % 2].write(retention.forget, member(game.user_id)) for game in played
    ]
    await together(finishes + farewells, Refusal)

    assert await database.read(rows, Attempt) == await database.read(rows, Game) == []


async def test_a_daily_opens_once_and_is_claimed_once(processes, database):
    await database.write(add_dailies, [SERVER], NOON, side=9)
    await together(each.write(dailies.open_if_due, SERVER, NOON) for each in processes * 2)
    claims = await together(each.write(deliveries.claim, ALL_SHARDS, NOON, 10) for each in processes * 2)

    assert len(await database.read(rows, Challenge)) == len(await database.read(rows, Delivery)) == 1
    (slow,) = [delivery for claimed in claims for delivery in claimed]
    (taken_over,) = await database.write(deliveries.claim, ALL_SHARDS, NOON + deliveries.LEASE, 10)
    assert not await database.write(deliveries.intend, slow, NOON)
    assert await database.write(deliveries.intend, taken_over, NOON)


async def test_the_limit_of_ten_holds(processes):
    mazes = [Maze([[0] * length]) for length in range(2, 18)]
    jobs = (
        each.write(challenges.start_one_off, member(99), new_challenge(maze))
        for each, maze in zip(cycle(processes), mazes)
    )

    assert len(await together(jobs, Refusal)) == 10


async def test_nobody_can_move_anothers_game(database):
    _, (game,) = await started(database, 1)

    with pytest.raises(Refusal, match="someone else's game"):
        await database.write(games.take_turn, member(2), game.id, 0, lambda now: now.walk.run("R"))
    with pytest.raises(Refusal, match="someone else's game"):
        await database.write(games.give_up, member(2), game.id)
