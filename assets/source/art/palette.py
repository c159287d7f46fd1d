"""The colours that the pictures share with the interface."""

WHITE = "#FFFFFF"
BLACK = "#000000"
WELL = "#0A1412"
TEXT = "#F4ECDA"
PAPER = "#F3E9D2"
PORCELAIN = "#FBFAF5"
JADE = "#72CFA8"
PINE = "#1D664F"
CINNABAR = "#B5372A"
INDIGO = "#1F4A80"
GOLD = "#E3BF72"
WOOD = "#EBCB96"
WALNUT = "#5B3B25"
TRAY_WELL = "#24160E"

TETROMINOES = {
    "I": "#55C3CF",
    "O": "#EBC654",
    "T": "#AA7FD1",
    "S": "#74BF72",
    "Z": "#DE6153",
    "J": "#5887D9",
    "L": "#E9974A",
}
