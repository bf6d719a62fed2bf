"""Reading the words in a picture of a page.

Give `recognise` a page at 200 dots an inch (`DPI`), or a photo scaled so that its longer side has
about 2,400 pixels. Text is found on a reduced copy but read from the picture itself, so more
pixels cost little, and fewer lose decimal points.

The models are PaddleOCR's, from RapidOCR's wheel. They are opened here directly, because RapidOCR's
own engine downloads any file that it misses.
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import psutil
from numpy.typing import NDArray

from vade.document import Rect
from vade.errors import ReadError

DPI = 200

Image = NDArray[np.uint8]
Quad = NDArray[np.float32]
"""Four corners, clockwise from the top left of the text."""

_FINDER = "PP-OCRv6_det_small.onnx"
_READER = "PP-OCRv6_rec_small.onnx"
_FINDER_SIDE = 1280
_STRIP_HEIGHT = 48
_STRIP_MOST_WIDTH = 4800
_LEAST_CONFIDENCE = 0.5
# Upside-down print is read at well under this, and clean upright print at nearly 1.
_SURELY_UPRIGHT = 0.95
_TRIAL_LINES = 4
_LIGATURE = re.compile(r"\bCE(?=d[èeé]m|sophag|il\b|stro)")
# Not NFKC, which would turn 10⁹ into 109.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


@dataclass(frozen=True)
class OcrWord:
    text: str
    rect: Rect
    """In pixels of the picture as it was given."""


@dataclass(frozen=True)
class OcrLine:
    """A run of words without a wide gap: each cell of a table row is usually one."""

    words: tuple[OcrWord, ...]
    confidence: float
    quad: Quad
    turns: int = 0
    """Anticlockwise quarter turns (`numpy.rot90`) that set the page upright; one value a page."""


def recognise(image: Image) -> list[OcrLine]:
    """The lines of an RGB picture, from the top of the page, whichever way up it was scanned."""
    bgr = np.ascontiguousarray(image[:, :, ::-1])
    quads = _find(bgr) if image.size else []
    if not quads:
        return []
    turns = _turns(bgr, quads)
    upright = [np.roll(quad, -turns, axis=0) for quad in quads]
    down = sum(quad[3] - quad[0] for quad in upright)
    upright.sort(key=lambda quad: float(quad.mean(axis=0) @ down))
    lines = (_read(bgr, quad, turns) for quad in upright)
    return [line for line in lines if line.confidence >= _LEAST_CONFIDENCE]


def _find(image: Image) -> list[Quad]:
    import cv2
    from rapidocr.ch_ppocr_det.utils import DBPostProcess

    height, width = image.shape[:2]
    scale = min(1.0, _FINDER_SIDE / max(height, width))
    size = [max(32, round(side * scale / 32) * 32) for side in (width, height)]
    heat = _run(_FINDER, cv2.resize(image, size, interpolation=cv2.INTER_AREA))
    outline = DBPostProcess(
        box_thresh=0.5, max_candidates=3000, unclip_ratio=1.6, use_dilation=True
    )
    boxes, _ = outline(heat, (height, width))
    return [box.astype(np.float32) for box in boxes]


def _turns(image: Image, quads: list[Quad]) -> int:
    """The shape of the lines tells sideways from level; reading a few both ways tells up."""
    sizes = np.array([_size(quad) for quad in quads])
    sideways = int(sizes[:, 1].sum() > 1.5 * sizes[:, 0].sum())
    longest = np.argsort(-sizes[:, sideways])[:_TRIAL_LINES]

    @cache
    def confidence(turns: int) -> float:
        trial = (_read(image, np.roll(quads[at], -turns, axis=0), turns) for at in longest)
        return float(np.mean([line.confidence for line in trial]))

    if confidence(sideways) >= _SURELY_UPRIGHT:
        return sideways
    return max(sideways, sideways + 2, key=confidence)


def _read(image: Image, quad: Quad, turns: int) -> OcrLine:
    import cv2

    length, height = _size(quad)
    width = int(np.clip(_STRIP_HEIGHT * length / height, 16, _STRIP_MOST_WIDTH))
    level = np.array([(0, 0), (length, 0), (length, height), (0, height)], np.float32)
    crop = cv2.warpPerspective(
        image,
        cv2.getPerspectiveTransform(quad, level),
        (round(length), round(height)),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    odds = _run(_READER, cv2.resize(crop, (width, _STRIP_HEIGHT)))[0]
    # One guess for every step along the strip. Class 0 is "nothing", and repeats are one character.
    best = odds.argmax(axis=1)
    steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    alphabet = _alphabet()
    text = "".join(alphabet[best[step]] for step in steps)
    centres = (steps + 0.5) / len(best)
    words = tuple(
        OcrWord(
            _LIGATURE.sub("Œ", word[0]),
            _rect(quad, *_extent(centres, *word.span(), height / length)),
        )
        for word in re.finditer(r"\S+", text)
    )
    return OcrLine(words, float(odds[steps, best[steps]].mean()) if words else 0.0, quad, turns)


def _extent(centres: NDArray[Any], start: int, stop: int, em: float) -> tuple[float, float]:
    """Where the characters from start to stop lie, as fractions of the line's length."""
    left, right = centres[start] - 0.35 * em, centres[stop - 1] + 0.3 * em
    if start > 0:
        left = max(left, centres[start - 1])
    if stop < len(centres):
        right = min(right, centres[stop])
    return max(0.0, float(left)), min(1.0, float(right))


def _rect(quad: Quad, left: float, right: float) -> Rect:
    edges = (quad[0], quad[1]), (quad[3], quad[2])
    corners = np.array([start + (end - start) * at for start, end in edges for at in (left, right)])
    (x0, y0), (x1, y1) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return x0, y0, x1, y1


def _size(quad: Quad) -> tuple[float, float]:
    length, height = np.linalg.norm([quad[1] - quad[0], quad[3] - quad[0]], axis=1).tolist()
    return max(length, 1.0), max(height, 1.0)


def _run(model: str, image: NDArray[Any]) -> NDArray[np.float32]:
    session = _session(model)
    pixels = image.transpose(2, 0, 1)[np.newaxis].astype(np.float32) / 127.5 - 1
    result: NDArray[np.float32] = session.run(None, {session.get_inputs()[0].name: pixels})[0]
    return result


@cache
def _alphabet() -> list[str]:
    listed = _session(_READER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.translate(_NARROW).splitlines(), " "]


@cache
def _session(model: str) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    file = files("rapidocr") / "models" / model
    if not file.is_file():
        raise ReadError(f"it is a scan, and the OCR model {model} is missing. Reinstall Vade")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # Several readers run at once, so each takes few threads and none waits by spinning.
    options.intra_op_num_threads = min(4, psutil.cpu_count(logical=False) or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Every line has another width; an arena would keep the memory of the largest for good.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
