"""A picture's colours in sRGB, from whatever its profile or its gamma says that they mean."""

from functools import lru_cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageChops, ImageCms

_USUAL_GAMMA = 1 / 2.2
_MODES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}
_PROBE = bytes(part for color in product(range(0, 256, 51), repeat=3) for part in color)


def is_srgb(image: Image.Image) -> bool:
    """Whether an RGB picture's numbers can be printed as they are."""
    return _transform_of(image) is None and _gamma(image) is None


def to_srgb(image: Image.Image) -> Image.Image:
    """Without its alpha channel."""
    transform, gamma = _transform_of(image), _gamma(image)
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion turns white
        image = image.point(lambda value: value / 257 + 0.5).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    mode = transform.input_mode if transform else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    if transform and mode == "L":
        ramp = transform.apply(Image.frombytes("L", (256, 1), bytes(range(256))))
        return image.point(list(ramp.getchannel("G").tobytes())).convert("RGB")
    if transform:
        return transform.apply(image)
    if gamma:
        return image.point(
            [round(255 * (n / 255) ** (_USUAL_GAMMA / gamma)) for n in range(256)] * 3
        )
    return image


def deep_to_srgb(high: Image.Image, low: Image.Image) -> Image.Image:
    """From both bytes of 16-bit colour. The high one alone would band a linear picture's darks."""
    above = high.point([min(255, n + 1) for n in range(256)] * len(high.getbands()))
    shares = ImageChops.subtract(low, high).split()  # 8-bit step n is the 16-bit value 257 n
    bands = zip(to_srgb(above).split(), to_srgb(high).split(), shares, strict=False)
    return Image.merge("RGB", [Image.composite(*band) for band in bands])


def _gamma(image: Image.Image) -> float | None:
    """A PNG's own gamma, where it is unusual and nothing better is said."""
    gamma: float = image.info.get("gamma") or _USUAL_GAMMA
    is_overruled = image.info.get("icc_profile") or "srgb" in image.info
    return None if is_overruled or abs(gamma / _USUAL_GAMMA - 1) < 0.05 else gamma


def _transform_of(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """A viewer, too, ignores a profile that is damaged or does not suit the picture."""
    profile: bytes = image.info.get("icc_profile") or b""
    mode = _MODES.get(profile[16:20])
    if mode is None or (mode == "CMYK") != (image.mode == "CMYK"):
        return None
    return None if mode == "L" and not _is_grey(image) else _transform(profile, mode)


def _is_grey(image: Image.Image) -> bool:
    if image.mode != "RGBA":  # which is how Pillow opens 16-bit grey with alpha
        return image.mode not in ("RGB", "P")
    red, green, blue, _ = image.split()
    return red == green == blue


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that changes nothing. Its name is no guide: linear ones say sRGB too."""
    flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NOCACHE
    try:
        srgb = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(BytesIO(profile), srgb, mode, "RGB", flags=flags)
    except ImageCms.PyCMSError:
        return None
    if mode == "RGB":
        moved = transform.apply(Image.frombytes("RGB", (len(_PROBE) // 3, 1), _PROBE)).tobytes()
        if all(abs(new - old) <= 3 for new, old in zip(moved, _PROBE, strict=True)):
            return None
    return transform
