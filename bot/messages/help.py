"""`/maze help`, and the question that `/maze forget-me` asks."""

from discord import ButtonStyle

from bot.messages.actions import Action
from bot.messages.reply import Control, Reply
from maze.grid import MAX_SIDE

HELP = Reply(f"""\
**Make and solve**
`/maze generate` makes a maze, up to {MAX_SIDE}×{MAX_SIDE}. The same size, algorithm and seed repeat it. \
`solution: hidden` posts it as a puzzle.
`/maze solve` takes a paste, a file or a picture. 0 is open, 1 is wall, and the route runs from top left \
to bottom right unless you mark S and E:
```
0 1 0      ↓ 1 0
0 0 0  ⇒   → → ↓
1 1 0      1 1 0
```
`/maze check` marks your own route.
**Apps → Solve maze** works on any message.

**Play**
`/maze play` opens a private board. One press runs to the next fork.
`/maze challenge` finds this server's challenge; `/maze leaderboard` and `/maze stats` show the scores.
-# Cells are (row, column) from 0. Buttons under a maze download, animate and compare it. \
`/maze forget-me` deletes your data. Moderators: `/maze-admin daily`.""")

FORGET_QUESTION = Reply(
    "**Delete everything I hold about you?**\n"
    "That is your saved mazes, games, results, points and streaks, in every server. It can't be undone, "
    "and it doesn't give you a second attempt at a challenge that is still running. "
    "Your name comes off my challenge posts, but cards and leaderboards that members shared stay.",
    rows=[
        [
            Control("Delete my data", Action.forget.of(), ButtonStyle.danger),
            Control("Cancel", Action.keep.of()),
        ]
    ],
)
FORGOTTEN = Reply("Your data is deleted.")
KEPT = Reply("Nothing was deleted.")
