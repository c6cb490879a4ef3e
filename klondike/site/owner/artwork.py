"""Draw what carries an owner's pictures: the page's own, the icons and the link preview."""

import base64
import io
import math
import re

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .drawings import rendered
from .grounds import is_opaque

Picture = Image.Image
Size = tuple[int, int]

LOGO_SIZE = (288, 96)  # Three times the most that the page shows.
BACK_SIZE = (300, 420)
PREVIEW_SIZE = (1200, 630)

_SMOOTH = Image.Resampling.LANCZOS
_SIDE = 1024
_CORNER = 0.22
_SPARED_BY_MASKS = 0.8  # Of the side, as a circle.


def page_logo(logo: Picture, plate: str | None) -> bytes:
    """`plate` is the colour behind it, so that it shows on a table of any colour."""
    picture = _within(_trimmed(logo), LOGO_SIZE)
    if plate:
        margin = round(max(picture.height, picture.width / 3) / 7)
        picture = _centred(
            picture, (picture.width + 2 * margin, picture.height + 2 * margin), plate
        )
    return _png(picture)


def page_back(back: Picture) -> tuple[str, bytes]:
    """The file's ending and content. A photograph would be several times larger as a PNG."""
    picture = ImageOps.fit(back, BACK_SIZE, _SMOOTH)
    if not is_opaque(picture):
        return "png", _png(picture)
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=85, optimize=True)
    return "jpg", file.getvalue()


def icons(logo: Picture | None, plate: str | None, cards: Picture, felt: str) -> dict[str, bytes]:
    """Each icon by its name: the logo, or else the cards."""
    emblem = _trimmed(logo) if logo else cards
    ground = plate or felt
    fills_it = is_opaque(emblem) and 0.9 < emblem.width / emblem.height < 1.1
    if fills_it:
        square = ImageOps.fit(emblem, (_SIDE, _SIDE), _SMOOTH)
    else:
        square = _centred(_scaled(emblem, 0.8 * _SIDE / max(emblem.size)), (_SIDE, _SIDE), ground)
    masked = _scaled(emblem, _SPARED_BY_MASKS * _SIDE / math.hypot(*emblem.size))
    rounded = _rounded(square, _CORNER * _SIDE)
    small = _png(rounded.resize((192, 192), _SMOOTH))
    return {
        "icon-192.png": small,
        "icon-512.png": _png(rounded.resize((512, 512), _SMOOTH)),
        "apple-touch-icon.png": _png(square.resize((180, 180), _SMOOTH)),
        "maskable-512.png": _png(_centred(masked, square.size, ground).resize((512, 512), _SMOOTH)),
        "icon.svg": (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" '
            f'href="data:image/png;base64,{base64.b64encode(small).decode()}"/></svg>'
        ).encode(),
    }


def link_preview(logo: Picture | None, plate: str | None, cards: Picture, felt: str) -> bytes:
    parts = [_within(cards, (480, 440))]
    if logo:
        picture = _within(_trimmed(logo), (420, 340))
        if plate:
            picture = _centred(picture, (picture.width + 72, picture.height + 72), plate)
        parts.insert(0, _rounded(picture, min(28, min(picture.size) / 8)))
    preview = Image.new("RGBA", PREVIEW_SIZE, felt)
    gap = (preview.width - sum(part.width for part in parts)) // (len(parts) + 1)
    left = gap
    for part in parts:
        preview.alpha_composite(part, (left, (preview.height - part.height) // 2))
        left += part.width + gap
    return _png(preview.convert("RGB"))


def fanned_cards(icon: bytes, back: Picture | None, back_colour: str) -> Picture:
    """The cards of the game's own icon, under one that shows the owner's back."""
    cards = _trimmed(rendered(re.sub(r'<rect id="ground"[^>]*>', "", icon.decode())))
    if back is None:
        return cards
    size = (round(cards.height * 0.6), round(cards.height * 0.86))
    art = _centred(ImageOps.fit(back, size, _SMOOTH), size, back_colour)
    card = _rounded(_centred(_rounded(art, 30), (size[0] + 40, size[1] + 40), "white"), 48)
    card = card.rotate(-22, Image.Resampling.BICUBIC, expand=True)
    fan = Image.new("RGBA", (2 * cards.width, 2 * cards.height))
    fan.alpha_composite(cards)
    fan.alpha_composite(card, (round(cards.width * 0.62), round(cards.height * 0.1)))
    return _trimmed(fan)


def _trimmed(picture: Picture) -> Picture:
    return picture.crop(picture.getbbox())


def _within(picture: Picture, size: Size) -> Picture:
    return _scaled(picture, min(size[0] / picture.width, size[1] / picture.height))


def _scaled(picture: Picture, factor: float) -> Picture:
    width, height = (max(1, round(side * factor)) for side in picture.size)
    return picture.resize((width, height), _SMOOTH)


def _centred(picture: Picture, size: Size, colour: str) -> Picture:
    ground = Image.new("RGBA", size, colour)
    ground.alpha_composite(
        picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2)
    )
    return ground


def _rounded(picture: Picture, radius: float) -> Picture:
    # Drawn at twice the size, since the outline is not smoothed.
    mask = Image.new("L", (2 * picture.width, 2 * picture.height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 2 * radius, 255)
    rounded = picture.copy()
    rounded.putalpha(ImageChops.darker(picture.getchannel("A"), mask.resize(picture.size, _SMOOTH)))
    return rounded


def _png(picture: Picture) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
