"""The pictures of dice that the bot uploads as emojis."""

import io
from functools import cache

from PIL import Image, ImageDraw

_PIPS = {
    1: [(1, 1)],
    2: [(0, 2), (2, 0)],
    3: [(0, 2), (1, 1), (2, 0)],
    4: [(0, 0), (0, 2), (2, 0), (2, 2)],
    5: [(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)],
    6: [(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
}


def emoji_name(face: int) -> str:
    return f"die_{face}"


@cache
def die_picture(face: int) -> bytes:
    """Draw a die as a 128-pixel PNG."""
    image = Image.new("RGBA", (512, 512))  # Four times too large, to smooth the edges.
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((8, 8, 504, 504), radius=90, fill="white", outline="#6d6f78", width=16)
    radius, colour = (78, "#d92d3a") if face == 1 else (54, "#1e1f22")
    for column, line in _PIPS[face]:
        draw.circle((128 + 128 * column, 128 + 128 * line), radius, fill=colour)
    png = io.BytesIO()
    image.reduce(4).save(png, "PNG")
    return png.getvalue()
