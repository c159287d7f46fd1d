"""Ogg Vorbis, with the same bytes for the same samples."""

import zlib
from io import BytesIO

import numpy as np
import soundfile

from art.sounds.instruments import RATE, Wave

# From 0 to 1, as the encoder counts it.
QUALITY = 0.1
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and nothing inverted."""
    crc = zlib.crc32(page.translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(REVERSED_BITS)


def with_fixed_serial(data: bytes) -> bytes:
    """Replaces the random serial number that the encoder writes on every page (RFC 3533)."""
    stream = BytesIO(data)
    pages = []
    while header := stream.read(27):
        segment_sizes = stream.read(header[26])
        page = bytearray(header + segment_sizes + stream.read(sum(segment_sizes)))
        page[14:18] = b"teah"
        page[22:26] = bytes(4)
        page[22:26] = checksum(page)
        pages.append(page)
    return b"".join(pages)


def encode(samples: Wave) -> bytes:
    data = BytesIO()
    with soundfile.SoundFile(
        data, "w", RATE, 1, "VORBIS", format="OGG", compression_level=1 - QUALITY
    ) as file:
        # The encoder copies what it is given to the stack, which a whole piece would overflow.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
    return with_fixed_serial(data.getvalue())


def decode(data: bytes) -> Wave:
    return np.asarray(soundfile.read(BytesIO(data))[0], dtype=np.float64)
