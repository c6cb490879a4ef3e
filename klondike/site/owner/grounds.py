"""The plain ground on which a logo with clear parts can be read."""

from PIL import Image, ImageChops, ImageColor, ImageFilter, ImageOps, ImageStat

# White, near black, and a grey for a logo that has both.
_GROUNDS = ("#ffffff", "#16181d", "#858990")
_LEAST_CONTRAST = 2
_TRIFLE = 0.03  # Of the outline.
_SIDE, _BAND = 400, 3  # Pixels.


def is_opaque(picture: Image.Image) -> bool:
    return ImageStat.Stat(picture.getchannel("A")).mean[0] > 254


def best_ground(logo: Image.Image) -> str | None:
    """What touches the ground must stand out from it. The logo's inside may be any colour."""
    if is_opaque(logo):
        return None
    logo = ImageOps.contain(logo.crop(logo.getbbox()), (_SIDE, _SIDE))
    logo = ImageOps.expand(logo, _BAND, (0, 0, 0, 0))
    alpha = logo.getchannel("A")
    half = ImageStat.Stat(alpha).extrema[0][1] / 2
    ink = alpha.point([255 * (level >= half) for level in range(256)])
    outline = ImageChops.subtract(ink, ink.filter(ImageFilter.MinFilter(2 * _BAND + 1)))
    pixels = zip(*(band.tobytes() for band in (*logo.split()[:3], outline)), strict=True)
    lights = [_light(colour) for *colour, is_outline in pixels if is_outline]

    def lost_on(ground: str) -> int:
        light = _light(list(ImageColor.getrgb(ground)))
        return sum(max(each / light, light / each) < _LEAST_CONTRAST for each in lights)

    lost = {ground: lost_on(ground) for ground in _GROUNDS}
    tolerated = min(lost.values()) + _TRIFLE * len(lights)
    return next(ground for ground in _GROUNDS if lost[ground] <= tolerated)


def _light(colour: list[int]) -> float:
    """WCAG's contrast is the ratio of two of these."""
    red, green, blue = (pow(level / 255, 2.2) for level in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
