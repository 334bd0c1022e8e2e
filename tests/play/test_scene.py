import tablegame
from tablegame.play.view.scene import scene_of


def test_a_scene_does_not_depend_on_face_down_cards():
    ruleset = tablegame.load("aquarius")
    position = ruleset.deal(7).position(reveal=True)
    first = scene_of(ruleset.arrange(position)._record)
    position["piles"]["deck"].reverse()
    position["piles"]["actions"].reverse()
    assert scene_of(ruleset.arrange(position)._record) == first


def test_a_goal_does_not_mark_a_zone_with_face_down_pieces(tmp_path):
    (tmp_path / "dark.yaml").write_text("extends: lonely-ice\n")
    ruleset = tablegame.load(tmp_path / "dark.yaml")
    names = [f"{column}{row}" for row in "1234" for column in "abcde"]
    piles = {name: [f"{'RGBY'[n // 5]}{size}" for size in "123"] for n, name in enumerate(names)}
    piles["a1"][0] = "~R1"
    spots = scene_of(ruleset.arrange({"piles": piles})._record).spots
    assert [spot.zone.name for spot in spots if not spot.done] == ["a1"]
