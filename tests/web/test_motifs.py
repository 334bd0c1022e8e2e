"""The art that plugins give their faces."""

import pytest

from tablegame import Face, Panel


@pytest.mark.parametrize("kind", [Face, Panel])
@pytest.mark.parametrize(
    "motif", ["<script>", 'M0 0" onload="x', "L1 1", "M0 0L1", "M0 0z1", "M0 0" + "h1" * 5000, 5]
)
def test_a_motif_that_is_not_path_data_is_refused(kind, motif):
    with pytest.raises(ValueError, match="a motif is SVG path data"):
        kind("x", motif=motif)


def test_path_data_may_be_written_tightly():
    path = "m1.5.5-2e1,3\nA5 5 0 1 0 9 9q1-1 2 2Z"
    assert Face("x", motif=path).motif == path
