"""Read an owner's picture. Only its pixels are kept, so no script or metadata comes along."""

from pathlib import Path

from PIL import Image

from ...errors import BadInputError
from .drawings import drawn
from .pixels import decoded_picture

LARGEST_PICTURE = 5_000_000  # Bytes.
_KEPT_SIDE = 1024


def read_picture(path: Path) -> Image.Image:
    """The picture in sRGB with alpha, upright, and no larger than any use of it needs."""
    if not path.is_file():
        raise BadInputError(f"there is no file {path}")
    if path.stat().st_size > LARGEST_PICTURE:
        raise BadInputError(f"{path} is larger than the limit of {LARGEST_PICTURE // 10**6} MB")
    try:
        picture = (drawn if path.suffix.lower() == ".svg" else decoded_picture)(path.read_bytes())
    except BadInputError as error:
        raise BadInputError(f"{path} {error}") from None
    if picture.getbbox() is None:
        raise BadInputError(f"{path} shows nothing")
    picture.thumbnail((_KEPT_SIDE, _KEPT_SIDE), Image.Resampling.LANCZOS)
    return picture
