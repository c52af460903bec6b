import pytest

import maze
from bot.store.tables import Game
from tests.discord_bot.world import presses_through, screen_of

# A fork at (0, 2): down is a dead end, and right leads round to the exit.
FORKED = "00000\n11010\n11010\n11110"


async def board_of(person, grid=FORKED):
    return await person.press(await person.run("maze solve", grid=grid), "Play")


def position(board):
    return board.files["board.png"].description.split("You are at ")[1].split(", and")[0]


async def test_the_default_game_is_private_and_worth_playing(world):
    board = await world.member.run("maze play")
    puzzle = await world.secret_maze(board)

    assert board.private
    assert list(board.buttons) == ["Undo", "↑", "Enter route", "←", "↓", "→", "Give up"]
    assert puzzle.grid.shape == (25, 25)
    assert maze.rate(puzzle).route_forks >= 12

    await world.wait(seconds=12.5)
    end = await world.member.walk(board, presses_through(puzzle))
    best = maze.solve(puzzle)
    assert "Finished in 12.5" in end.text
    assert f"{best.length} steps; the best possible is {best.length}." in end.text
    assert best.moves in end.text
    assert "Nobody has finished" in (await world.member.run("maze leaderboard", period="all")).text


async def test_a_press_runs_to_the_next_fork_and_undo_refunds_nothing(world):
    member = world.member
    board = await member.walk(await board_of(member), "R")
    assert position(board) == "(0, 2)"
    assert "A wall is in the way" in (await member.walk(board, "U")).text

    board = await member.press(await member.walk(board, "D"), "Undo")
    assert position(board) == "(0, 2)"
    end = await member.walk(board, "R")
    assert "9 steps; the best possible is 7." in end.text
    assert "`RRRRDDD`" in end.text


async def test_typed_moves_are_walked_up_to_the_first_wall(world):
    board = await world.member.type_route(await board_of(world.member), "r2 ↓↓↓ R")
    assert position(board) == "(2, 2)"
    assert "A wall stopped you after 4 of 6 moves." in board.text

    mistake = await world.member.type_route(board, "banana")
    assert mistake.private
    assert mistake.message.id != board.message.id
    assert "Finished" in (await world.member.type_route(board, "uurrddd")).text


async def test_a_game_resumes_after_a_restart_and_a_dismissed_board(world):
    board = await world.member.run("maze play", rows=11, columns=13, mode="fog")
    presses = presses_through(await world.secret_maze(board))
    board = await world.member.walk(board, presses[0])

    await world.restart(down_for=3600)
    resumed = await world.member.run("maze play")
    assert position(resumed) == position(board) != "(0, 0)"
    assert "Finished in 1:00:0" in (await world.member.walk(board, presses[1:])).text


async def test_other_options_or_the_button_give_a_new_maze(world):
    first = await world.member.run("maze play", rows=9)
    second = await world.member.run("maze play", rows=21, difficulty="hard", mode="shortest")
    before = await world.secret_maze(second)
    third = await world.member.press(await world.member.press(second, "Give up"), "New maze")

    assert "9×25" in first.text
    assert "**21×25 maze** · shortest" in third.text
    assert await world.secret_maze(third) != before


async def test_a_stale_board_on_another_device_moves_nothing(world):
    reply = await world.member.run("maze solve", grid=FORKED)
    phone, desktop = [await world.member.press(reply, "Play") for _ in range(2)]
    await world.member.walk(phone, "R")

    refreshed = await world.member.walk(desktop, "R")
    assert "older board" in refreshed.text
    assert position(refreshed) == "(0, 2)"
    assert [game.log for game in await world.rows(Game)] == ["RR"]


async def test_giving_up_a_casual_game_shows_the_solution(world):
    board = await board_of(world.member)
    puzzle = await world.secret_maze(board)
    end = await world.member.press(await world.member.press(board, "Give up"), "Yes, give up")

    assert "You gave up" in end.text
    assert await end.file("maze.png") == maze.render_png(puzzle, maze.solve(puzzle, "astar"))


async def test_fog_sends_the_same_bytes_whatever_is_unseen(world):
    pictures = []
    for hidden_row in ("01110", "00110"):
        await world.moderator.run(
            "maze-admin start", grid=f"00000\n11110\n00000\n{hidden_row}\n00110", mode="fog"
        )
        board = await world.member.press(world.posts()[-1], "Start")
        end = await world.member.press(await world.member.press(board, "Give up"), "Yes, give up")
        assert "best possible" not in end.text
        pictures.append(await end.file("board.png"))
        assert pictures[-1] == await board.file("board.png")
    assert pictures[0] == pictures[1]


async def test_only_small_mazes_have_a_play_button(world):
    assert "Play" in (await world.member.run("maze generate", rows=51, columns=51)).controls
    assert "Play" not in (await world.member.run("maze generate", rows=52, columns=5)).controls


async def test_a_game_in_a_direct_message_can_be_shared(world):
    user = world.env.create_user("Someone")
    reply = screen_of(await user.slash("maze solve", grid="000\n110"))
    board = screen_of(await user.click(reply.message, label="Play"))
    end = screen_of(await user.click(board.message, label="→"))

    assert "**Someone** finished" in screen_of(await user.click(end.message, label="Share")).text


@pytest.mark.parametrize("settings", [{"commands_per_minute": 2}])
async def test_presses_have_their_own_rate_limit(world):
    board = await board_of(world.member)
    assert "too fast" in (await world.member.run("maze play")).text

    assert "Finished" in (await world.member.walk(board, "RDUDUR")).text


async def test_play_resumes_each_maze_where_it_was_left(world):
    first, second = await world.member.run("maze solve", grid=FORKED), await world.member.run("maze generate")
    await world.member.walk(await world.member.press(first, "Play"), "R")
    await world.member.press(second, "Play")

    assert position(await world.member.press(first, "Play")) == "(0, 2)"
