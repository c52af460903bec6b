"""What the symbols that people draw mazes with can mean. Letters are listed in upper case."""

from typing import NamedTuple

from maze.route import ARROWS

# Walls wherever they appear.
WALLS = set("1#█▓▇▉▊🧱")
# Walls where none of the above appears. Beside one, they may be a mark or a drawn route.
LIKELY_WALLS = set("X%@*+=W▒■▪◼◾⬛⚫●❌✖🌲🌳")
PASSAGES = set("0. _-O·•∙░□▫◻◽⬜⚪○" + ARROWS)
# Which of two colours is the wall is a matter of taste, and of Discord's theme.
COLOURS = set("■□▪▫◼◻◾◽⬛⬜⚫⚪🟥🟧🟨🟩🟦🟪🟫")
WALL_NAMES = ("wall", "brick")

BOTH_ENDS = "◎"


class MarkPair(NamedTuple):
    starts: str
    ends: str
    # Sure marks count alone, and twice is a mistake. Others count only as exactly one of each.
    sure: bool = False


MARKS = (
    MarkPair("S", "EFG", sure=True),
    MarkPair("🚩", "🏁", sure=True),
    MarkPair("A", "B"),
    MarkPair("2", "39"),
    MarkPair("S", "TDX$"),
    MarkPair("O", "X"),
    MarkPair("P@", "EFGX$."),
    MarkPair("🟢🟩🔵🐭🐁🐀🏃🚶🙂😀", "🔴🟥🧀🏁🚩🚪🎯🏆⭐"),
)

LOOKALIKES = {
    **{chr(point): "+" for point in range(0x2500, 0x2580)},  # box drawing
    **dict.fromkeys("─━═╌┄╴╶–—−", "-"),
    **dict.fromkeys("│┃║╎┆¦", "|"),
    **dict.fromkeys("⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠", "|"),  # the pieces of a matrix's tall brackets
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict(zip("⬆⬇⬅➡", ARROWS, strict=True)),
    **{chr(0x1F1E6 + index): chr(ord("A") + index) for index in range(26)},  # regional indicators
    **dict(zip("🅰🅱×、\u2800", "ABx, ", strict=True)),
}

_COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "brown")
EMOJI_NAMES = {
    **{f"{name}_square": glyph for name, glyph in zip(_COLOUR_NAMES, "🟥🟧🟨🟩🟦🟪🟫", strict=True)},
    **{f"{name}_circle": glyph for name, glyph in zip(_COLOUR_NAMES, "🔴🟠🟡🟢🔵🟣🟤", strict=True)},
    **{f"arrow_{name}": glyph for name, glyph in zip(("up", "down", "left", "right"), ARROWS, strict=True)},
    **{f"regional_indicator_{letter}": letter.upper() for letter in "abefgsxo"},
    **{name: str(digit) for digit, name in enumerate(("zero", "one", "two", "three"))},
    "black_large_square": "⬛",
    "white_large_square": "⬜",
    "black_medium_square": "◼",
    "white_medium_square": "◻",
    "black_medium_small_square": "◾",
    "white_medium_small_square": "◽",
    "black_small_square": "▪",
    "white_small_square": "▫",
    "black_circle": "⚫",
    "white_circle": "⚪",
    "bricks": "🧱",
    "evergreen_tree": "🌲",
    "deciduous_tree": "🌳",
    "triangular_flag_on_post": "🚩",
    "checkered_flag": "🏁",
    "mouse": "🐭",
    "mouse2": "🐁",
    "rat": "🐀",
    "cheese": "🧀",
    "door": "🚪",
    "star": "⭐",
    "trophy": "🏆",
    "x": "❌",
    "a": "A",
    "b": "B",
}
