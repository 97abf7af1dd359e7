"""SVG as PNG. It takes tens of milliseconds, so a view hands it to the pool."""

from functools import lru_cache
from pathlib import Path

from resvg_py import svg_to_bytes


@lru_cache(maxsize=8)
def png_of(svg: str, font: Path) -> bytes:
    """The system's fonts supply the letters that `font` lacks."""
    return svg_to_bytes(svg_string=svg, font_files=[str(font)])
