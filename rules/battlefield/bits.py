"""Sets of hexes as the bits of one integer, so that a whole set takes a step at once."""

from collections.abc import Iterable
from functools import lru_cache

from rules.battlefield.hexes import Hex, Offset


class Grid:
    """Numbers the hexes so that each of the six directions is one shift, whatever the row."""

    def __init__(self, width: int, height: int) -> None:
        self._down = width + 1  # A spare bit between two rows keeps their ends apart.
        self.hexes = {
            row * self._down + (row + 1) // 2 + column: Hex(column, row)
            for row in range(height)
            for column in range(width)
        }
        self.size = max(self.hexes) + 1
        self.place = {hex_: place for place, hex_ in self.hexes.items()}
        self.bit = {hex_: 1 << place for place, hex_ in self.hexes.items()}
        self._bits = [1 << place for place in range(self.size)]
        self.everything = sum(self.bit.values())

    def pack(self, hexes: Iterable[Hex]) -> int:
        bits = 0
        for hex_ in hexes:
            bits |= self.bit.get(hex_, 0)
        return bits

    def unpack(self, bits: int) -> list[Hex]:
        """Row by row, from the left."""
        return list(map(self.hexes.__getitem__, self.places_in(bits)))

    def places_in(self, bits: int) -> list[int]:
        found, bit_at = [], self._bits
        while bits:
            place = bits.bit_length() - 1
            found.append(place)
            bits ^= bit_at[place]
        return found[::-1]

    def beside(self, bits: int) -> int:
        """Every hex that is next to one of these."""
        right, left, down = bits << 1, bits >> 1, self._down
        return (right | left | (bits | right) << down | (bits | left) >> down) & self.everything

    def shift(self, offset: Offset) -> int:
        """What the offset adds to the place of a hex."""
        return offset[0] + offset[1] * (self._down + 1)

    def leading_to(self, bits: int, offset: Offset) -> int:
        """The hexes from which this offset ends on one of these, if it ends on the battlefield."""
        places = self.shift(offset)
        return bits >> places if places >= 0 else bits << -places


grid_of = lru_cache(maxsize=16)(Grid)
