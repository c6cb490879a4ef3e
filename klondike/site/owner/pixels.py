"""Decode a PNG, JPEG, GIF or WebP file to the colours that a browser shows."""

import io
import math
import warnings

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from ...errors import BadInputError

MOST_PIXELS = 25_000_000
TOO_LARGE = f"is larger than the limit of {MOST_PIXELS // 10**6} megapixels"

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_SRGB_GAMMA = 1 / 2.2
_SRGB_CHROMATICITY = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
# A PNG chunk that names a colour space by code, and the codes of sRGB.
_CODED_SPACE, _SRGB_CODES = b"\0\0\0\4cICP", b"\x01\x0d"


def decoded_picture(content: bytes) -> Image.Image:
    """Upright, in RGBA, with no metadata. An error's text follows the file's name."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=_FORMATS) as file,
        ):
            if file.width * file.height > MOST_PIXELS:
                raise BadInputError(TOO_LARGE)
            if file.format == "PNG" and _names_another_space(file, content):
                raise BadInputError("names a colour space but has no profile: export it as sRGB")
            picture = _in_srgb(ImageOps.exif_transpose(file))
    except BadInputError:
        raise
    except Image.DecompressionBombError:
        raise BadInputError(TOO_LARGE) from None
    except UnidentifiedImageError:
        raise BadInputError("is not a PNG, JPEG, GIF, WebP or SVG picture") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInputError(f"cannot be read: {error}") from None
    picture.info.clear()
    return picture


def _names_another_space(png: Image.Image, content: bytes) -> bool:
    if png.info.get("icc_profile"):
        return False
    if codes := content.partition(b"IDAT")[0].partition(_CODED_SPACE)[2]:
        return not codes.startswith(_SRGB_CODES)
    pairs = zip(png.info.get("chromaticity", ()), _SRGB_CHROMATICITY, strict=False)
    return "srgb" not in png.info and any(abs(one - other) > 0.01 for one, other in pairs)


def _in_srgb(file: Image.Image) -> Image.Image:
    picture = _from_deep_grey(file) if file.mode == "I;16" else file.convert("RGBA")
    gamma = _SRGB_GAMMA if "srgb" in file.info else file.info.get("gamma") or _SRGB_GAMMA
    if profile := file.info.get("icc_profile"):
        colours = _through_profile(file if file.mode == "CMYK" else picture, profile)
    elif not math.isclose(gamma, _SRGB_GAMMA, abs_tol=0.01):
        colours = picture.convert("RGB").point([_encoded(v / 255, gamma) for v in range(256)] * 3)
    else:
        return picture
    colours.putalpha(picture.getchannel("A"))
    return colours


def _from_deep_grey(file: Image.Image) -> Image.Image:
    """Pillow would clip sixteen bits to eight, not scale them."""
    levels, clear = file.convert("I"), file.info.get("transparency")
    grey = levels.point([round(level / 257) for level in range(2**16)], "L")
    alpha = levels.point([255 * (level != clear) for level in range(2**16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def _through_profile(picture: Image.Image, content: bytes) -> Image.Image:
    """A profile that is damaged, or is for another kind of picture, is ignored, as browsers do."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        is_grey = profile.profile.xcolor_space == "GRAY"
        source = picture if picture.mode == "CMYK" else picture.convert("RGB")
        if is_grey and source.tobytes() == source.convert("L").convert("RGB").tobytes():
            source = source.convert("L")
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(profile, srgb, source.mode, "RGB").apply(source)
    except (OSError, ImageCms.PyCMSError):
        return picture.convert("RGB")


def _encoded(value: float, gamma: float) -> int:
    """A value of a PNG with this gamma, as sRGB's curve has it."""
    light = math.pow(value, 1 / gamma)
    return round(255 * (12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055))
