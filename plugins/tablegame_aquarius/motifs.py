"""A picture for each element, as SVG path data in a square of 100."""

_WAVE = "q11.5-14 23 0t23 0 23 0 23 0v13q-11.5 14-23 0t-23 0-23 0-23 0z"

MOTIFS = {
    # A cloud over two gusts.
    "A": "M24 62a18 18 0 0 1-1-36a25 25 0 0 1 47-3a19.6 19.6 0 1 1 6 39z"
    "M14 70h52a4 4 0 0 1 0 8h-52a4 4 0 0 1 0-8zM38 85h46a4 4 0 0 1 0 8h-46a4 4 0 0 1 0-8z",
    # Two peaks, one with snow.
    "E": "M1 88L39 12L62 57L73 39L99 88zM39 27L28 49L35 45L40 53L44 44L50 48z",
    # A flame with a hollow heart.
    "F": "M52 2C54 24 84 36 84 64C84 84 69 97 50 97C31 97 16 84 16 65C16 52 22 42 30 34"
    "C31 42 34 47 39 49C35 31 39 14 52 2zM51 57C47 66 37 70 37 79C37 86 43 90 50 90"
    "C58 90 64 85 64 78C64 69 54 66 51 57z",
    "W": f"M4 17{_WAVE}M4 44{_WAVE}M4 71{_WAVE}",
    # Three stars.
    "S": "M44 12Q49 49 86 54Q49 59 44 96Q39 59 2 54Q39 49 44 12z"
    "M80 3Q82 19 98 21Q82 23 80 39Q78 23 62 21Q78 19 80 3z"
    "M82 72Q83 82 93 83Q83 84 82 94Q81 84 71 83Q81 82 82 72z",
}
