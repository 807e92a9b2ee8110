"""Puzzles worth a try. Their names are in the catalogues."""

PRESETS = {
    "nauck": "n=8&q=b4,d5",
    "blocked": "n=8&blocked=c3,f6,g6,d7",
    "corner": "n=6&q=a1",
    "diagonals": "n=8&blocked=a1,b2,c3,d4,e5,f6,g7,h8,a8,b7,c6,d5,e4,f3,g2,h1",
    "largest": "n=32&q=p16&strategy=fewest-first",
}
