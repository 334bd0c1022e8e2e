from tablegame.web.publishing.modules import _used


def test_a_plugins_data_goes_in_only_if_its_code_names_it():
    code = b'A = HERE / "odds.txt"; B = HERE / "art" / name; C = HERE.glob("*.csv")'
    wanted = ["mine/odds.txt", "mine/art/ace.svg", "mine/deck.csv"]
    files = dict.fromkeys([*wanted, "mine/notes.txt", "mine/plans/next.md"], b"text")
    assert list(_used({"mine/__init__.py": code, **files})) == ["mine/__init__.py", *wanted]
