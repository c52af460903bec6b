"""One interaction, from its arrival to its answer."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Concatenate, cast

import discord
from sqlalchemy.orm import Session

from bot.clock import instant
from bot.messages.reply import Reply
from bot.refusals import Refusal
from bot.store.database import Arguments, Result
from bot.store.servers import Actor
from bot.workers import Lane

if TYPE_CHECKING:
    from bot.app import MazeBot

# Of the three seconds that Discord allows for a first response.
_PATIENCE_SECONDS = 1.0


class Target(Enum):
    """Where the answer goes."""

    public = auto()
    private = auto()
    in_place = auto()  # over the message whose control was used

    @classmethod
    def of(cls, *, private: bool) -> "Target":
        return cls.private if private else cls.public


class Exchange:
    def __init__(self, interaction: discord.Interaction["MazeBot"]) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.database = self.bot.database
        user = interaction.user
        self.actor = Actor(user.id, user.display_name, interaction.guild_id, instant(interaction.created_at))
        self._target = Target.private
        self._held = ExitStack()
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

    def __enter__(self) -> "Exchange":
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @property
    def own_or_private(self) -> Target:
        """Only the member who asked for a public message may change it."""
        message = self.interaction.message
        asker = message and message.interaction_metadata and message.interaction_metadata.user.id
        mine = message and (message.flags.ephemeral or asker == self.actor.user_id)
        return Target.in_place if mine else Target.private

    def is_private(self, target: Target) -> bool:
        message = self.interaction.message
        return target is Target.private or bool(
            target is Target.in_place and message and message.flags.ephemeral
        )

    @property
    def fields(self) -> dict[str, Any]:
        """What was put in a modal: text as a string, and an upload as Discord describes it."""
        data = cast(dict[str, Any], self.interaction.data)
        uploads = data.get("resolved", {}).get("attachments", {})
        inputs = (label["component"] for label in data.get("components", ()) if "component" in label)
        return {
            each["custom_id"]: uploads[each["values"][0]] if each.get("values") else each.get("value")
            for each in inputs
        }

    def require_server(self) -> None:
        if self.actor.place is None:
            raise Refusal("Challenges belong to a server, so use this there. `/maze play` works anywhere.")

    def take_place(self, lane: Lane) -> Lane:
        """Held until the answer has been sent."""
        return self._held.enter_context(lane.place(self.actor.user_id))

    async def change(
        self,
        query: Callable[Concatenate[Session, Actor, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Write as this member, where that may move a deadline."""
        result = await self.database.write(query, self.actor, *args, **kwargs)
        self.bot.scheduler.wake()
        return result

    async def defer(self, target: Target) -> None:
        self._target = target
        thinking = target is not Target.in_place
        await self.interaction.response.defer(ephemeral=target is Target.private, thinking=thinking)

    def defer_if_slow(self, target: Target) -> None:
        """For quick work, where a deferral would add a round trip to Discord."""

        def defer() -> None:
            self._deferring = asyncio.create_task(self.defer(target))

        self._target = target
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, defer)
        self._held.callback(self._timer.cancel)

    async def open_form(self, form: discord.ui.Modal) -> None:
        await self.interaction.response.send_modal(form)

    async def answer(self, reply: Reply) -> None:
        response = self.interaction.response
        if await self._deferred():
            await self.interaction.edit_original_response(**reply.to_edit())
        elif self._target is Target.in_place:
            await response.edit_message(**reply.to_edit())
        else:
            await response.send_message(**reply.to_send(), ephemeral=self._target is Target.private)

    async def answer_privately(self, reply: Reply) -> None:
        """Whatever has been promised so far."""
        if not await self._deferred() or self._target is Target.private:
            self._target = Target.private
            await self.answer(reply)
            return
        # A first follow-up would take the public placeholder's place, and be public too.
        if self._target is Target.public:
            await self.interaction.edit_original_response(content="I've replied privately.")
        await self.interaction.followup.send(**reply.to_send(), ephemeral=True)
        if self._target is Target.public:
            await self.interaction.delete_original_response()

    async def _deferred(self) -> bool:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self.interaction.response.is_done()
