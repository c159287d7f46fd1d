"""Levels the music and writes it as mono Ogg Vorbis, unless it breaks a limit."""

from art import ASSETS
from art.music import limits, ogg
from art.music.pieces import PIECES
from art.music.render import render


def write() -> None:
    files = {}
    faults = []
    for name, piece in PIECES.items():
        loop = render(piece)
        files[name] = ogg.encode(loop * 10 ** ((piece.lufs - limits.lufs(loop)) / 20))
        figures = limits.measure(ogg.decode(files[name]))
        print(f"{name}: {len(files[name])} bytes, {figures}")
        faults += [f"{name} {fault}" for fault in limits.faults(piece, figures)]
    size = sum(map(len, files.values()))
    if size > limits.MOST_BYTES:
        faults.append(f"the music takes {size} bytes, more than {limits.MOST_BYTES}")
    if faults:
        raise ValueError("; ".join(faults))
    for name, data in files.items():
        file = ASSETS / "music" / f"{name}.ogg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
