"""Generates the fonts, pictures, sounds and music of Teahouse."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2]
