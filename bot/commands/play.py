"""`/maze play`, and the buttons of a board."""

from collections.abc import Callable

from discord import app_commands
from discord.app_commands import Range

from bot.challenges.rules import (
    DEFAULT_SIDE,
    MAX_PLAY_SIDE,
    MAX_STEPS,
    MIN_PLAY_SIDE,
    Mode,
    check_playable,
    secret_maze,
)
from bot.commands import exhibits
from bot.commands.base import DIFFICULTIES, MODES
from bot.exchange import Exchange, Target
from bot.messages import board, forms
from bot.refusals import Refusal
from bot.store import games
from bot.store.games import Progress, StaleBoard
from maze.check import parse_moves
from maze.render.page import counted
from maze.walk import Walk

_RESUMED = "Back where you left off."


@app_commands.choices(mode=MODES, difficulty=DIFFICULTIES)
async def play(
    exchange: Exchange,
    rows: Range[int, MIN_PLAY_SIDE, MAX_PLAY_SIDE] | None = None,
    columns: Range[int, MIN_PLAY_SIDE, MAX_PLAY_SIDE] | None = None,
    mode: str | None = None,
    difficulty: str | None = None,
) -> None:
    """Walk a maze on a private board, or go back to your unfinished game

    Args:
        rows: How many cells tall (25 if left out)
        columns: How many cells wide (25 if left out)
        mode: Race if left out. Fog hides what you haven't seen; shortest has several routes
        difficulty: How much it misleads
    """
    await exchange.defer(Target.private)
    if last := await exchange.database.read(games.unfinished_casual, exchange.actor):
        game = last.game
        played = (game.maze.rows, game.maze.columns, game.mode, game.difficulty)
        if all(
            asked in (None, had) for asked, had in zip((rows, columns, mode, difficulty), played, strict=True)
        ):
            await _show(exchange, last, _RESUMED)
            return
    await _new_game(
        exchange, rows or DEFAULT_SIDE, columns or DEFAULT_SIDE, Mode(mode or Mode.race), difficulty
    )


async def play_saved(exchange: Exchange, saved_id: str) -> None:
    await exchange.defer(Target.private)
    maze = (await exhibits.load(exchange, saved_id)).maze
    await exchange.bot.workers.boards.run(check_playable, maze)
    await _show(
        exchange, await exchange.database.write(games.start_casual, exchange.actor, maze, Mode.race, None)
    )


async def again(exchange: Exchange, game_id: str) -> None:
    await exchange.defer(Target.in_place)
    game = (await _look(exchange, game_id)).game
    rows, columns = (max(side, MIN_PLAY_SIDE) for side in game.maze.grid.shape)
    await _new_game(exchange, rows, columns, game.mode, game.difficulty)


async def start(exchange: Exchange, challenge_id: str) -> None:
    exchange.defer_if_slow(Target.private)
    progress, excluded = await exchange.database.write(
        games.start_challenge, exchange.actor, int(challenge_id)
    )
    note = _RESUMED if progress.walk.log else ""
    if not progress.challenge:
        note = f"This challenge has closed, so this is unranked practice. {note}".strip()
    await _show(exchange, progress, "A moderator has excluded you from the standings." if excluded else note)


async def move(exchange: Exchange, game_id: str, turn: str, direction: str) -> None:
    await _take_turn(exchange, game_id, turn, lambda game: game.walk.run(direction), "A wall is in the way.")


async def undo(exchange: Exchange, game_id: str, turn: str) -> None:
    await _take_turn(exchange, game_id, turn, lambda game: game.walk.undo(), "There is nothing to undo.")


async def ask_route(exchange: Exchange, game_id: str, turn: str) -> None:
    await exchange.open_form(forms.route_form(game_id, turn))


async def route(exchange: Exchange, game_id: str, turn: str) -> None:
    moves = parse_moves(exchange.fields["route"], MAX_STEPS)

    def follow(game: Progress) -> Walk:
        if game.buttons_only:
            raise Refusal("A ranked race takes buttons only.")
        return game.walk.follow(moves)

    await _take_turn(exchange, game_id, turn, follow, "A wall stops the first move.", len(moves))


async def ask_give_up(exchange: Exchange, game_id: str) -> None:
    exchange.defer_if_slow(Target.in_place)
    progress = await _look(exchange, game_id)
    draw = board.screen if progress.over else board.give_up_question
    await exchange.answer(await exchange.bot.workers.boards.run(draw, progress))


async def give_up(exchange: Exchange, game_id: str) -> None:
    exchange.defer_if_slow(Target.in_place)
    await _show(exchange, await exchange.database.write(games.give_up, exchange.actor, int(game_id)))


async def resume(exchange: Exchange, game_id: str) -> None:
    exchange.defer_if_slow(Target.in_place)
    await _show(exchange, await _look(exchange, game_id))


async def share(exchange: Exchange, game_id: str) -> None:
    await exchange.defer(Target.public)
    await exchange.answer(board.card(await _look(exchange, game_id), exchange.actor.name))


async def _new_game(exchange: Exchange, rows: int, columns: int, mode: Mode, difficulty: str | None) -> None:
    maze = await exchange.take_place(exchange.bot.workers.small).run(
        secret_maze, rows, columns, mode, difficulty
    )
    await _show(
        exchange, await exchange.database.write(games.start_casual, exchange.actor, maze, mode, difficulty)
    )


async def _take_turn(
    exchange: Exchange,
    game_id: str,
    turn: str,
    act: Callable[[Progress], Walk],
    if_stuck: str,
    typed: int = 0,
) -> None:
    exchange.defer_if_slow(Target.in_place)
    try:
        progress = await exchange.database.write(
            games.take_turn, exchange.actor, int(game_id), int(turn), act
        )
    except StaleBoard:
        await _show(
            exchange, await _look(exchange, game_id), "That press was on an older board. You are here."
        )
        return
    log, note = progress.walk.log, ""
    if len(log) == int(turn):
        note = if_stuck
    elif len(log[-1]) < typed:
        note = f"A wall stopped you after {len(log[-1]):,} of {counted(typed, 'move')}."
    await _show(exchange, progress, note)


async def _look(exchange: Exchange, game_id: str) -> Progress:
    return await exchange.database.read(games.look, exchange.actor, int(game_id))


async def _show(exchange: Exchange, progress: Progress, note: str = "") -> None:
    if progress.over and progress.challenge:
        exchange.bot.scheduler.wake()  # the leaders may have changed, or the close was waiting for this game
    await exchange.answer(await exchange.bot.workers.boards.run(board.screen, progress, note))
