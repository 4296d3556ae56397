"""Pictures from images."""

import struct
import zlib
from pathlib import Path

import pytest

import hackenbush as hb


def stalk(top: bytes) -> bytes:
    """A PNG of a blue edge under one of this colour, on a transparent ground."""

    def pixel(x: int, y: int) -> bytes:
        if 20 <= x < 140 and 170 <= y < 176:
            return b"\0\0\0\xff"
        if 77 <= x < 83 and 30 <= y < 170:
            return (top if y < 100 else b"\0\0\xff") + b"\xff"
        return bytes(4)

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(160)) for y in range(200))
    header = b"IHDR" + struct.pack(">IIBBBBB", 160, 200, 8, 6, 0, 0, 0)
    chunks = map(chunk, [header, b"IDAT" + zlib.compress(rows), b"IEND"])
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def test_a_file_is_traced_but_not_read(tmp_path: Path) -> None:
    path = tmp_path / "stalk.png"
    path.write_bytes(stalk(b"\xff\0\0"))
    tracing = hb.trace(path)
    assert (hb.value(tracing.drawing), tracing.doubts) == (hb.Value("1/2"), [])
    assert tracing.to_png().startswith(b"\x89PNG")
    with pytest.raises(hb.InputError, match=r"hackenbush\.trace"):
        hb.read(path)


def test_a_doubt_is_settled() -> None:
    with pytest.warns(hb.ReadingWarning, match="doubts"):
        tracing = hb.trace(stalk(bytes(3)))
    [doubt] = tracing.doubts
    assert doubt.readings == ("red", "blue", "green")
    settled = tracing.settle(doubt, "blue")
    assert (hb.value(settled.drawing), settled.doubts) == (hb.Value("2"), [])
    with pytest.raises(hb.InputError, match="reading"):
        tracing.settle(doubt, "crossing")


def test_a_damaged_image_is_refused() -> None:
    with pytest.raises(hb.InputError, match="damaged"):
        hb.trace(stalk(bytes(3))[:100])
