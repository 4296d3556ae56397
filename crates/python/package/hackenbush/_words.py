"""The closed sets of words that the package takes and gives."""

from typing import Literal

Player = Literal["blue", "red"]
Outcome = Literal["blue", "red", "first", "second", "draw"]
Rules = Literal["normal", "misere", "childish"]
Palette = Literal["g", "br", "brg"]
Theme = Literal["light", "dark", "print"]

PLAYERS: tuple[Player, Player] = ("blue", "red")
