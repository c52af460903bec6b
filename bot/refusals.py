"""Ways of saying no. The text of each is the whole reply, in Discord's markdown."""


class Refusal(Exception):
    pass


class Busy(Refusal):
    def __init__(self, message: str = "I'm busy right now. Try again in a few seconds.") -> None:
        super().__init__(message)


class Expired(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This button has expired: I keep mazes and games for up to 30 days. Run the command again."
        )


class LiveMaze(Refusal):
    def __init__(self) -> None:
        super().__init__("That maze is in a live challenge, so I won't solve or show it until the close.")
