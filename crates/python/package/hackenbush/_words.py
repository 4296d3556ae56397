"""The closed sets of words that the package takes and gives."""

from typing import Literal

from ._errors import InputError

Player = Literal["blue", "red"]
Outcome = Literal["blue", "red", "first", "second", "draw"]
Rules = Literal["normal", "misere", "childish"]
Palette = Literal["g", "br", "brg"]
Theme = Literal["light", "dark", "print"]

PLAYERS: tuple[Player, Player] = ("blue", "red")


def player_index(player: Player) -> int:
    """The place in `PLAYERS` of a player that a caller named."""
    if player not in PLAYERS:
        raise InputError(f"the players are 'blue' and 'red', not {player!r:.40}")
    return PLAYERS.index(player)
