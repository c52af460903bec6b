import pytest

import maze
from tests.discord_bot.world import as_text, form_values
from tests.mazes import CLASSIC, CLASSIC_MOVES

CLASSIC_TEXT = as_text(CLASSIC.grid)
ROOM = "000\n000\n000"
THREE_GAPS = "#.#######\n#.......#\n#.#####.#\n........#\n#######.#"


@pytest.mark.parametrize(
    "options",
    [
        {"grid": CLASSIC_TEXT},
        {"grid": CLASSIC_TEXT.replace("\n", " ")},
        {"grid": f"```py {CLASSIC.grid.tolist()} ```"},
        {"grid": as_text(CLASSIC.grid, " ").replace("\n", " "), "columns": 12},
        {"file": ("grid.csv", as_text(CLASSIC.grid, ",").replace("\n", "\r\n").encode("utf-16"))},
        {"file": ("maze.png", maze.render_png(CLASSIC))},
    ],
)
async def test_the_classic_example(world, options):
    reply = await world.member.run("maze solve", **options)

    assert not reply.private
    assert f"`{CLASSIC_MOVES}`" in reply.text
    assert "**24 moves**" in reply.text
    assert reply.code == maze.render_text(CLASSIC, maze.solve(CLASSIC))
    assert "(9, 11)" in reply.text


async def test_the_form_takes_a_paste_or_an_upload_with_the_commands_options(world):
    form = await world.member.run("maze solve", solver="astar", private=True, start="(2, 0)", end="0 2")
    await world.restart()
    pasted = await world.member.submit(form, grid=ROOM)
    uploaded = await world.member.submit(
        await world.member.run("maze solve"), file=("a.txt", CLASSIC_TEXT.encode())
    )

    assert pasted.private
    assert "**4 moves** · A\\* solver" in pasted.text
    assert "from (2, 0) to (0, 2)" in pasted.files["maze.png"].description
    assert CLASSIC_MOVES in uploaded.text


async def test_a_longer_route_gives_both_lengths_and_a_switch(world):
    reply = await world.member.run("maze solve", grid=ROOM)
    assert "**8 moves**" in reply.text
    assert "the shortest is **4**" in reply.text

    theirs = await world.other.press(reply, "Shortest route")
    assert theirs.private
    assert "**8 moves**" in world.public()[0].text

    mine = await world.member.press(reply, "Shortest route")
    assert mine.message.id == reply.message.id
    assert "**4 moves**" in mine.text
    assert "**8 moves**" in (await world.member.press(mine, "Recursive solver")).text


async def test_the_layout_switches(world):
    reply = await world.member.run("maze solve", grid="01000\n00010")
    assert reply.code == "0   1   0 → 0 → 0\n↓       ↑       ↓\n0 → 0 → 0   1   0"

    compact = await world.member.press(reply, "Compact layout")
    assert compact.code == "↓ 1 → → ↓\n→ → ↑ 1 0"
    assert (await world.member.press(compact, "Wide layout")).code == reply.code


async def test_many_coordinates_are_behind_a_button(world):
    reply = await world.member.run("maze generate", rows=2, columns=40, density=0)
    listed = await world.other.press(reply, "Coordinates")

    assert "(0, 0)" not in reply.text
    assert listed.code.startswith("(0, 0)")
    assert listed.code.splitlines()[0].count("(") == 3
    assert listed.code.endswith("(1, 39)")


async def test_no_route_names_the_fewest_walls(world):
    reply = await world.member.run("maze solve", grid="0110\n0100\n0110")

    assert "**No route**" in reply.text
    assert "Removing 1 marked wall would open one: (1, 1)." in reply.text
    assert "Play" not in reply.controls


async def test_a_mistake_is_private_names_the_place_and_can_be_edited(world):
    ragged = "0 0 1 0\n0 1 0 0\n0 0 0\n1 1 0 0"
    mistake = await world.member.run("maze solve", grid=ragged, solver="bfs")

    assert mistake.private
    assert "3 cells" in mistake.text
    assert world.public() == []
    await world.restart()
    form = await world.member.press(mistake, "Edit")
    assert form_values(form)["grid"] == ragged
    mended = await world.member.submit(form, grid=ragged.replace("0 0 0\n", "0 0 0 0\n"))
    assert not mended.private
    assert "**6 moves** · Breadth-first" in mended.text


async def test_a_paste_too_long_to_edit_comes_back_as_a_file(world):
    paste = "0" * 70 + "\n" + ("0" * 71 + "\n") * 70
    mistake = await world.member.run("maze solve", grid=paste)

    assert (await mistake.file("paste.txt")).decode() == paste


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"grid": ROOM, "file": ("a.txt", b"00\n00")}, "both a grid and a file"),
        ({"grid": ROOM, "start": "7,7"}, "outside the 3×3 grid"),
        ({"grid": "0" * 2002}, "2001"),
        ({"file": ("a.txt", b"0" * (20 * 2**20 + 1))}, "the limit is 20 MiB"),
    ],
)
async def test_refusals_name_their_cause(world, options, cause):
    reply = await world.member.run("maze solve", **options)

    assert reply.private
    assert cause in reply.text
    assert world.public() == []


async def test_an_unknown_shape_is_asked_with_a_menu(world):
    question = await world.member.run("maze solve", grid="0 0 1 0 0 0 1 0 0 0 0 0")
    assert question.private
    assert set(question.choices) == {f"{12 // columns} rows × {columns} columns" for columns in (2, 3, 4, 6)}

    reply = await world.member.press(question, "3 rows × 4 columns")
    assert "3×4 maze" in reply.text
    assert not reply.private


async def test_unknown_ends_are_asked_and_the_paste_is_kept(world):
    question = await world.member.run("maze solve", grid=THREE_GAPS)
    on_a_wall = await world.member.submit(
        await world.member.press(question, "Set ends"), start="0,0", end="4,7"
    )
    assert "(0, 0) is a wall" in on_a_wall.text

    form = await world.member.press(on_a_wall, "Set ends")
    assert form_values(form) == {"start": "0,0", "end": "4,7"}
    assert "the shortest is **8**" in (await world.member.submit(form, start="3,0", end="4,7")).text


async def test_what_was_assumed_is_stated_and_can_be_changed(world):
    reply = await world.member.run("maze solve", grid="11111\n10001\n10101\n10001\n11111")
    assert "3×3 maze" in reply.text
    assert "How I read it" in reply.text

    form = await world.member.press(reply, "Set ends")
    assert form_values(form) == {"start": "0, 0", "end": "2, 2"}
    moved = await world.member.submit(form, start="0, 0", end="2, 0")
    assert moved.message.id == reply.message.id
    assert "`DD`" in moved.text


async def test_walls_can_be_swapped(world):
    reply = await world.member.run("maze solve", grid="S01\n101\n10E")
    assert "`RDDR`" in reply.text

    swapped = await world.member.press(reply, "Swap walls")
    assert "No route" in swapped.text
    assert "`RDDR`" in (await world.member.press(swapped, "Swap walls")).text


async def test_the_context_menu_reads_text_files_and_pictures(world):
    send = world.other.actor.send
    messages = [
        await send(world.channel, f"help me\n```\n{CLASSIC_TEXT}\n```\nthanks"),
        await send(world.channel, "this one", attachments=[("m.png", maze.render_png(CLASSIC))]),
        await send(world.channel, CLASSIC_TEXT, attachments=[("notes.txt", b"nothing to see here")]),
        (await world.other.run("maze solve", grid=CLASSIC_TEXT)).message,
    ]
    for message in messages:
        reply = await world.member.solve_message(message)
        assert reply.private
        assert CLASSIC_MOVES in reply.text


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("DDRR", ["Valid", "4 moves", "No route is shorter"]),
        ("↓↓→↑↑→↓↓", ["Valid", "8 moves", "The shortest is 4, which is 4 fewer"]),
        ("(1,1) (2,1) (3,1) (3,2) (3,3)", ["Valid", "from 1"]),
        ("DDD", ["Not valid", "The shortest route is 4 moves"]),
    ],
)
async def test_a_route_is_marked(world, route, expected):
    reply = await world.member.run("maze check", route=route, grid=ROOM)

    assert "route.png" in reply.files
    for part in expected:
        assert part in reply.text


async def test_a_checked_route_can_be_pasted_and_corrected(world):
    form = await world.member.run("maze check", route="DDR")
    assert form_values(form)["route"] == "DDR"
    marked = await world.member.submit(form, grid=ROOM, route="DDR")
    assert "Not valid" in marked.text
    assert "Only the member" in (await world.other.press(marked, "Edit")).text
    assert (await world.other.press(marked, "Show solution")).private

    again = await world.member.submit(await world.member.press(marked, "Edit"), grid=ROOM, route="DDRR")
    assert "**Valid**" in again.text


async def test_a_paste_never_pings_or_escapes(world):
    for paste in (
        f"@everyone <@{world.other.id}> ```\n{ROOM}",
        f"0 0 0\n0 @everyone 0\n0 `` 0\n<@{world.other.id}>",
    ):
        reply = await world.member.run("maze solve", grid=paste)
        assert "@everyone" not in reply.text
        assert "<@" not in reply.text
        assert reply.text.count("```") in (0, 2)


async def test_a_private_copy_stays_private_through_a_mistake(world):
    public = await world.member.run("maze solve", grid="0000\n0110\n0000")
    screen = public
    for start in ("0,1", "9,9", "0,2"):
        screen = await world.other.submit(await world.other.press(screen, "Set ends"), start=start, end="2,3")
        assert screen.private
    assert len(world.public()) == 1


async def test_editing_in_a_whole_grid_drops_a_wrong_columns(world):
    refusal = await world.member.run("maze solve", grid="0000\n0110\n0000", columns=5)
    reply = await world.member.submit(await world.member.press(refusal, "Edit"), grid="000\n010\n000")

    assert "3×3 maze" in reply.text
