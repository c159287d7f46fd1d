"""Generates the fonts, pictures and sounds of Teahouse."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2]
