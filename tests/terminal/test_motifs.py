import pytest

from tablegame.terminal.drawing.motifs import dotted


@pytest.mark.parametrize(
    ("motif", "area"),
    [
        ("M0 0H100V100H0z", 10_000),
        ("m10 10 40 0 0 40-40 0z", 1600),
        ("M10 50a40 40 0 0 1 80 0z", 2513),
        ("M50 50h40a40 40 0 1 0-40 40z", 3770),
        ("M0 90Q50-30 100 90z", 4000),
        ("M0 50q25-60 50 0t50 0z", 2000),
        ("M0 0h100v100H0zM25 25h50v50H25z", 7500),
    ],
)
def test_a_motif_covers_its_area(motif, area):
    found = sum(
        (ord(char) & 0xFF).bit_count() for char in "".join(dotted(motif, 25)) if char != " "
    )
    assert found == pytest.approx(area, rel=0.07)


@pytest.mark.parametrize("motif", ["M1e999 0L5 5z", "M0 0a1e-320 1e308 1e999 0 0 5 5", "M1 1zz"])
def test_senseless_numbers_draw_nothing(motif):
    assert not "".join(dotted(motif, 4)).strip()
