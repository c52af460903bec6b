"""What controls do. A control's id is its action and arguments, as in `move:81723:4:U`.

These ids live on in old messages, so a value here must keep its meaning.
"""

from enum import StrEnum, auto


class Action(StrEnum):
    # On a maze: the first argument is the saved row.
    view = auto()
    reveal = auto()
    coordinates = auto()
    download = auto()
    pdf = auto()
    animate = auto()
    compare = auto()
    play = auto()
    # On a paste: the same.
    edit = auto()
    edited = auto()
    paste = auto()  # the first form, whose arguments are the options
    shape = auto()
    walls = auto()
    ask_ends = auto()
    ends = auto()
    # On a board: the game.
    move = auto()
    undo = auto()
    ask_route = auto()
    route = auto()
    ask_give_up = auto()
    give_up = auto()
    resume = auto()
    again = auto()
    share = auto()
    # On a challenge or a leaderboard.
    start = auto()
    practise = auto()
    challenge = auto()
    standings = auto()
    page = auto()
    share_page = auto()
    # On the question of `/maze forget-me`.
    forget = auto()
    keep = auto()

    def of(self, *arguments: object) -> str:
        return ":".join(map(str, (self, *arguments)))
