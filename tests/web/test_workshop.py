"""The editor's requests, without a browser."""

from commandline import states
from web.serving import serving


def test_a_fault_has_its_line_and_deals_no_table(client):
    answer = client.ask("workshop/deal", game="golf", text="extends: golf\nzone: {}\n")
    (fault,) = answer.pop("faults")
    assert (fault["line"], fault["column"], fault["width"], answer) == (2, 1, 4, {})


def test_the_thorough_check_finds_a_fault_under_another_option(client):
    text = "extends: golf\noptions: {odd: {default: false}}\n"
    text += "moves: {play: {rules: [{same: flavour, when: odd}]}}\n"
    assert client.ask("workshop/deal", game="golf", text=text)["faults"] == []
    (fault,) = client.ask("workshop/check", game="golf", text=text)["faults"]
    assert (fault["line"], "odd=true" in fault["message"]) == (3, True)


def test_option_values_that_the_text_no_longer_takes_are_dropped(client):
    options = {"draw": "1", "gone": True}
    answer = client.ask("workshop/deal", game="golf", text="extends: klondike", options=options)
    values = answer["table"]["values"]
    assert (values["draw"], "gone" in values) == (1, False)


def test_nothing_is_saved_unless_a_file_was_given(client):
    assert client.post("workshop/save", game="golf", text="", stamp="").status == 403


def test_saving_needs_the_files_latest_stamp_and_keeps_its_line_ends(designer, file):
    old = designer.ask("workshop/source", game=".")["stamp"]
    file.write_bytes(b"extends: yukon\r\n")
    assert designer.post("workshop/save", text="name: Lost\n", stamp=old).status == 409
    source = designer.ask("workshop/source", game=".")
    assert source["text"] == "extends: yukon\n"
    saved = designer.ask("workshop/save", text="extends: golf\n", stamp=source["stamp"])
    assert file.read_bytes() == b"extends: golf\r\n"
    assert designer.ask("workshop/source", game=".")["stamp"] == saved["stamp"]


def test_a_file_with_faults_opens_and_a_removed_one_can_be_saved_again(file):
    file.write_text("name: [")
    with serving(file) as client:
        assert client.ask("workshop/source", game=".")["text"] == "name: ["
        file.unlink()
        source = client.ask("workshop/source", game=".")
        assert (source["text"], source["gone"], source["last"]) == (None, True, "name: [")
        client.ask("workshop/save", text="extends: golf\n", stamp="from before it went")
    assert file.read_text() == "extends: golf\n"


def test_measure_counts_as_simulate_does(designer, file):
    text = "extends: golf\nmoves: {play: {rules: [{build-up-or-down: {wrap: true}}]}}\n"
    file.write_text(text)
    lines = designer.run("workshop/measure", game=".", text=text, games=60, player="greedy")[
        "lines"
    ]
    wanted = states("simulate", file, "golf", "--games", 60, "--jobs", 1)
    assert [line["role"] for line in lines] == ["this text", "parent"]
    assert [line["scores"] for line in lines] == [line["scores"] for line in wanted]
    assert lines[0]["won"] > lines[1]["won"]


def test_an_installed_games_copy_has_no_path_to_a_schema(client):
    assert client.ask("workshop/source", game="golf")["text"].startswith("format: 1\n")


def test_measure_says_why_there_are_no_scores(client):
    text = "extends: peg-solitaire\n"
    found = client.run("workshop/measure", game="golf", text=text, games=3, player="random")
    assert found["lines"][0]["unscored"] == "No game has a score: 3 lost or given up."
