"""A game's screens: the board, the end, and the card that a finisher can share."""

import discord
from discord import ButtonStyle

from bot.challenges.rules import GRACE, Mode, counted_steps
from bot.clock import MINUTE
from bot.messages.actions import Action
from bot.messages.leaderboard import score
from bot.messages.posts import GOALS
from bot.messages.reply import Control, Reply, Upload
from bot.messages.solution import moves_inline_or_attached, solution_alt
from bot.messages.text import ACCENT, dotted, duration, escape, lines, ordinal, relative, size_of, small
from bot.store.games import Progress
from bot.store.tables import GameState
from maze import solve
from maze.render.lattice import is_corridor_maze
from maze.render.page import counted
from maze.render.picture import render_png
from maze.render.play import render_board
from maze.route import ARROWS, MOVES

_LATE = 30 * MINUTE
_HINT = "One press runs to the next fork. Reach the flag."


def screen(progress: Progress, note: str = "") -> Reply:
    return _end(progress) if progress.over else _board(progress, note)


def give_up_question(progress: Progress) -> Reply:
    game = progress.game
    controls = [
        Control("Keep playing", Action.resume.of(game.id), ButtonStyle.primary),
        Control("Yes, give up", Action.give_up.of(game.id), ButtonStyle.danger),
    ]
    cost = "This is your one attempt, and the solution stays hidden until the close."
    if not progress.challenge:
        cost = "I'll show you the solution."
        controls.append(Control("New maze", Action.again.of(game.id)))
    return Reply(f"**Give up?** {cost}", [_picture(progress, fogged=True)], [controls])


def card(progress: Progress, name: str) -> Reply:
    """No picture and no moves, so it spoils nothing."""
    game, challenge = progress.game, progress.challenge
    result = score(game.mode, counted_steps(game.mode, progress.walk), _millis(progress))
    text = lines(_heading(progress), f"🏁 **{escape(name)}** finished: {result}", _place(progress))
    join = [Control("Try it", Action.challenge.of(challenge.id), ButtonStyle.success)] if challenge else []
    return Reply(embed=discord.Embed(description=text, colour=ACCENT), rows=[join])


def _board(progress: Progress, note: str) -> Reply:
    game, walk = progress.game, progress.walk
    turn, ways = len(walk.log), walk.ways
    up, down, left, right = (
        Control(
            arrow,
            Action.move.of(game.id, turn, move),
            ButtonStyle.primary if move in ways else ButtonStyle.secondary,
        )
        for move, arrow in zip(MOVES, ARROWS, strict=True)
    )
    top = [Control("Undo", Action.undo.of(game.id, turn), disabled=not walk.route), up]
    if not progress.buttons_only:
        top.append(Control("Enter route", Action.ask_route.of(game.id, turn)))
    # It asks first, since it sits where a thumb can slip onto it.
    bottom = [Control("Give up", Action.ask_give_up.of(game.id))]

    status = dotted(counted(counted_steps(game.mode, walk), "step"), f"started {relative(game.started_at)}")
    # The same lines on every turn, so that the pad stays under the player's thumb.
    advice = note or (GOALS[game.mode] if turn else _HINT)
    text = lines(_heading(progress), _late_warning(progress), status, small(advice))
    return Reply(text, [_picture(progress, fogged=True)], [top, [left, down, right], bottom])


def _late_warning(progress: Progress) -> str | None:
    if not progress.challenge or progress.challenge.closes_at - progress.at > _LATE:
        return None
    closes_at = progress.challenge.closes_at
    return (
        f"⏳ Closing {relative(closes_at)}. Games under way get ten more minutes, "
        f"so yours ends {relative(closes_at + GRACE)}."
    )


def _end(progress: Progress) -> Reply:
    game, walk, challenge = progress.game, progress.walk, progress.challenge
    best = solve(game.maze, "astar")
    steps = counted(counted_steps(game.mode, walk), "step")
    against_best = f"{steps}; the best possible is {best.length:,}."
    picture = _picture(progress, fogged=progress.secret)
    moves, files = moves_inline_or_attached(walk.route)
    controls = [Control("Standings", Action.standings.of(challenge.id))] if challenge else []
    if game.state is GameState.finished:
        outcome = lines(f"🏁 **Finished in {duration(_millis(progress))}**", against_best, _place(progress))
        controls.insert(0, Control("Share", Action.share.of(game.id), ButtonStyle.primary))
    else:
        gave_up = game.state is GameState.gave_up
        outcome = f"**You gave up** after {duration(_millis(progress))}." if gave_up else "**Time is up.**"
        if progress.secret:
            outcome += f" You took {steps}. The solution comes at the close."
        else:
            outcome += f"\nYou took {against_best} The picture shows how."
            picture = Upload("maze.png", render_png(game.maze, best), solution_alt(best))
    if not challenge:
        controls.append(Control("New maze", Action.again.of(game.id), ButtonStyle.success))
    text = lines(_heading(progress), outcome, f"Your route: {moves}" if moves and not files else moves)
    return Reply(text, [picture, *files], [controls])


def _heading(progress: Progress) -> str:
    game, challenge = progress.game, progress.challenge
    title = escape(challenge.title) if challenge else f"{size_of(game.maze)} maze"
    return dotted(
        f"**{title}**", game.mode, "unranked, as you supplied it" if challenge and not game.ranked else None
    )


def _millis(progress: Progress) -> int:
    return max((progress.game.ended_at or progress.at) - progress.game.started_at, 0)


def _place(progress: Progress) -> str | None:
    attempt, challenge = progress.attempt, progress.challenge
    if not attempt or not challenge:
        return None
    if not attempt.place:
        return "This result isn't ranked, by a moderator's decision."
    so_far = "" if challenge.closed_at else " so far"
    return dotted(
        f"**{ordinal(attempt.place)}** of {progress.finishers:,}{so_far}", counted(attempt.points, "point")
    )


def _picture(progress: Progress, *, fogged: bool) -> Upload:
    maze, walk = progress.game.maze, progress.walk
    seen = walk.seen if fogged and progress.game.mode is Mode.fog else None
    picture = render_board(maze, walk.trail, walked=walk.walked, seen=seen, corridors=is_corridor_maze(maze))
    alt = (
        f"A {size_of(maze)} maze with your trail. You are at {walk.position}, and the exit is at {maze.end}."
    )
    return Upload("board.png", picture, alt)
