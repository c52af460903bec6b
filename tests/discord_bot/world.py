"""A simulated server, and members who use the bot as people do."""

import re

import discord
from sqlalchemy import select

import bot
import maze
from bot.store.tables import Challenge, Game
from maze.route import ARROWS, MOVES
from maze.walk import Walk


def new_bot(settings):
    return bot.create_bot(bot.Settings(_env_file=None, discord_token="unused", **settings))


class Screen:
    """A message as it stands now."""

    def __init__(self, message):
        self.message = message

    @property
    def text(self):
        parts = [self.message.content]
        for embed in self.message.embeds:
            parts += [
                embed.title,
                embed.description,
                *(field.value for field in embed.fields),
                embed.footer.text,
            ]
        return "\n".join(filter(None, parts))

    @property
    def private(self):
        return self.message.flags.ephemeral

    @property
    def code(self):
        return re.search(r"```\n(.*?)\n```", self.text, re.DOTALL)[1]

    @property
    def items(self):
        rows = [row if isinstance(row, dict) else row.to_dict() for row in self.message.components]
        return [item for row in rows for item in row["components"]]

    @property
    def buttons(self):
        return {item["label"]: item for item in self.items if "label" in item}

    @property
    def choices(self):
        return {option["label"]: option["value"] for item in self.items for option in item.get("options", ())}

    @property
    def controls(self):
        return [*self.buttons, *self.choices]

    @property
    def files(self):
        return {attachment.filename: attachment for attachment in self.message.attachments}

    async def file(self, name):
        return await self.files[name].read()


def screen_of(result):
    """What an interaction ended with, having checked the limits that the simulator doesn't."""
    assert result.acknowledged
    if result.modal:
        return result
    screen = Screen(result.followups[-1] if result.followups else result.response)
    assert len(screen.choices) <= 25
    assert all(line == "```" for line in screen.text.splitlines() if "```" in line)
    for name, attachment in screen.files.items():
        assert not name.endswith((".png", ".gif")) or 0 < len(attachment.description) <= 1024
    return screen


class Person:
    def __init__(self, actor, channel):
        self.actor, self.channel, self.id = actor, channel, actor.id

    async def run(self, command, **options):
        return screen_of(await self.actor.slash(self.channel, command, **options))

    async def press(self, screen, label):
        """A button or a menu's choice."""
        if label in screen.buttons:
            result = await self.actor.click(screen.message, label=label)
        else:
            result = await self.actor.select(screen.message, [screen.choices[label]])
        return screen_of(result)

    async def submit(self, form, **values):
        return screen_of(await self.actor.submit_modal(form, values))

    async def solve_message(self, message):
        return screen_of(await self.actor.context_menu(self.channel, "Solve maze", message))

    async def suggestions(self, command, option, typed=""):
        found = await self.actor.autocomplete(self.channel, command, option, typed)
        return {choice["name"]: choice["value"] for choice in found}

    async def type_route(self, board, moves):
        return await self.submit(await self.press(board, "Enter route"), route=moves)

    async def walk(self, board, presses):
        for move in presses:
            board = await self.press(board, ARROWS[MOVES.index(move)])
        return board


class Server:
    def __init__(self, env, name):
        self.env = env
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("mazes")
        staff = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.moderator = self.join("Moderator", roles=[staff])
        self.members = [self.join(f"Member {number}") for number in (1, 2, 3)]

    def join(self, name, **options):
        return Person(self.guild.add_member(self.env.create_user(name), **options), self.channel)

    def public(self):
        return [Screen(message) for message in self.channel.history() if not message.flags.ephemeral]

    def posts(self):
        return [screen for screen in self.public() if screen.message.embeds and "Standings" in screen.buttons]

    def results(self):
        return [screen for screen in self.public() if "has closed" in screen.text]


class World(Server):
    def __init__(self, env, settings):
        super().__init__(env, "First server")
        self.settings = settings
        self.member, self.other, self.third = self.members
        self._bots = [env.bot]

    @property
    def bot(self):
        return self.env.bot

    async def restart(self, down_for=0):
        self.bot.scheduler.stop()
        await self.env.advance_time(down_for)
        self._bots.append(new_bot(self.settings))
        await self.env.restart_bot(self._bots[-1])

    async def wait(self, *, seconds=0, minutes=0, hours=0, days=0):
        await self.env.advance_time(seconds + 60 * (minutes + 60 * (hours + 24 * days)))

    async def rows(self, table):
        return await self.bot.database.read(lambda session: session.scalars(select(table)).all())

    async def secret_maze(self, screen):
        """The maze behind a post or a board, which only the database knows."""
        ids = {part for item in screen.items for part in item["custom_id"].split(":")}
        rows = [*await self.rows(Challenge), *await self.rows(Game)]
        return next(row.maze for row in rows if str(row.id) in ids)

    async def finish(self, person, post, seconds=10):
        """Start a challenge, and reach the exit by the best route in that time."""
        puzzle = await self.secret_maze(post)
        board = await person.press(post, "Start")
        await self.wait(seconds=seconds)
        if "Enter route" in board.buttons:
            return await person.type_route(board, maze.solve(puzzle, "bfs").moves)
        return await person.walk(board, presses_through(puzzle))

    def release(self):
        for each in self._bots:
            each.workers.close()
            each.database.close()


def presses_through(puzzle):
    walk, presses = Walk(puzzle), ""
    while not walk.finished:
        presses += maze.solve(maze.Maze(puzzle.grid, walk.position, puzzle.end), "bfs").moves[0]
        walk = walk.run(presses[-1])
        assert len(presses) < 500
    return presses


def as_text(grid, between=""):
    return "\n".join(between.join(map(str, row)) for row in grid)


def form_values(form):
    """What a modal opens with."""
    fields = (label["component"] for label in form.modal["components"])
    return {field["custom_id"]: field.get("value") for field in fields}
