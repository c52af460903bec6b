import io
import re
import zipfile

import pytest
from PIL import Image

import maze
from tests.discord_bot.world import screen_of


async def test_with_no_options_a_solved_15_by_15_maze_is_posted(world):
    reply = await world.member.run("maze generate")

    seed = int(re.search(r"\*\*15×15 maze\*\* · backtracker · seed (\d+)", reply.text)[1])
    expected = maze.generate(15, 15, seed=seed)
    solution = maze.solve(expected)
    assert not reply.private
    assert reply.code == maze.render_text(expected, solution)
    assert f"**{solution.length} moves**" in reply.text
    assert f"`{solution.moves}`" in reply.text
    assert await reply.file("maze.png") == maze.render_png(expected, solution)
    assert len(reply.buttons) <= 5


@pytest.mark.parametrize("algorithm", maze.ALGORITHMS)
async def test_the_named_options_reproduce_the_maze(world, algorithm):
    reply = await world.member.run("maze generate", rows=10, columns=7, algorithm=algorithm, seed=0)
    download = await world.other.press(reply, "Download")

    assert f"**10×7 maze** · {algorithm} · seed 0" in reply.text
    assert download.private
    assert maze.parse(await download.file("maze.txt")) == maze.generate(10, 7, algorithm, seed=0)


async def test_difficulty_loops_and_density_are_named_and_rated(world):
    hard = await world.member.run("maze generate", rows=31, columns=31, difficulty="hard", seed=3)
    looped = await world.member.run("maze generate", loops=40, seed=3)
    dense = await world.member.run("maze generate", density=0, seed=3)

    rating = maze.rate(maze.generate(31, 31, seed=3, difficulty="hard"))
    assert "seed 3 · difficulty hard" in hard.text
    assert f"Hard · {rating.forks} forks · {rating.dead_ends} dead ends" in hard.text
    assert "seed 3 · loops 40" in looped.text
    assert "scatter · seed 3 · density 0" in dense.text


async def test_options_that_clash_are_refused_privately(world):
    reply = await world.member.run("maze generate", algorithm="prim", density=10)

    assert reply.private
    assert "scatter" in reply.text
    assert world.public() == []


async def test_a_hidden_solution_is_only_ever_shown_privately(world):
    expected = maze.generate(seed=5)
    puzzle = await world.member.run("maze generate", seed=5, solution="hidden")

    assert not set(puzzle.text) & set("↑↓←→")
    assert await puzzle.file("maze.png") == maze.render_png(expected)
    for person in (world.member, world.other):
        shown = await person.press(puzzle, "Show solution")
        assert shown.private
        assert maze.solve(expected).moves in shown.text
        for label in shown.controls:
            assert (await person.press(await person.press(puzzle, "Show solution"), label)).private
    assert [screen.text for screen in world.public()] == [puzzle.text]


async def test_private_and_in_direct_messages(world):
    assert (await world.member.run("maze generate", private=True)).private

    user = world.env.create_user("Someone")
    reply = screen_of(await user.slash("maze generate", rows=2, columns=2))
    assert "2×2 maze" in reply.text
    assert "maze.txt" in screen_of(await user.click(reply.message, label="Download")).files
    assert "belong to a server" in screen_of(await user.slash("maze leaderboard")).text


async def test_the_longest_route_fits_the_upload_limit_and_says_what_is_missing(world, monkeypatch):
    limit = 8 * 2**20
    monkeypatch.setattr("discord.Interaction.filesize_limit", property(lambda _: limit, lambda *_: None))
    reply = await world.member.run("maze generate", rows=2001, columns=2001, density=0)
    coordinates = await world.member.press(reply, "Coordinates")

    expected = maze.solve(maze.generate(2001, 2001, density=0))
    assert sum(file.size for file in reply.files.values()) < limit
    assert (await reply.file("moves.txt")).decode().strip() == expected.moves
    with zipfile.ZipFile(io.BytesIO(await reply.file("grid.zip"))) as archive:
        assert len(archive.read("grid.txt").decode().splitlines()) == 2001
    assert "the shortest is **4,000**" in reply.text
    assert "Left out" in coordinates.text
    assert not coordinates.files


@pytest.mark.parametrize("side", [27, 28, 29, 30, 31, 45])
async def test_a_grid_is_whole_in_the_message_or_in_a_file(world, side):
    reply = await world.member.run("maze generate", rows=side, columns=side, seed=1)

    expected = maze.generate(side, side, seed=1)
    grid = (await reply.file("grid.txt")).decode().rstrip() if "grid.txt" in reply.files else reply.code
    assert grid == maze.render_text(expected, maze.solve(expected))


async def test_animate_compare_and_print(world):
    reply = await world.member.run("maze generate", rows=3, columns=4, density=0)

    film = await world.other.press(reply, "Animate")
    assert Image.open(io.BytesIO(await film.file("search.gif"))).n_frames > 5
    assert "**A\\***" in (await world.other.press(film, "Watch A*")).text
    compared = await world.other.press(reply, "Compare")
    assert "There are **10** shortest routes." in compared.text
    printable = await world.other.press(await world.other.press(reply, "Download"), "Printable PDF")
    assert (await printable.file("maze.pdf")).startswith(b"%PDF")
    assert film.private and compared.private and printable.private
