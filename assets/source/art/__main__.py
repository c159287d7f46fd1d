"""The command line: `python -m art PART...`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from art import fonts, music, scenes, sounds, sprites


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description="Regenerate the assets.")
    parser.add_argument(
        "parts", nargs="+", choices=["fonts", "sprites", "scenes", "sounds", "music"]
    )
    parser.add_argument(
        "--font-root",
        type=Path,
        default=Path("/"),
        help="where Debian's font packages are installed or unpacked (default: /)",
    )
    arguments = parser.parse_args()
    # Fonts come first because the pictures are lettered with them.
    writers: dict[str, Callable[[], None]] = {
        "fonts": lambda: fonts.write(arguments.font_root),
        "sprites": sprites.write,
        "scenes": scenes.write,
        "sounds": sounds.write,
        "music": music.write,
    }
    for part, write in writers.items():
        if part in arguments.parts:
            write()


if __name__ == "__main__":
    main()
