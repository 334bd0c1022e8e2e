import click

from tablegame.cli import arguments, output


@click.command("hint", short_help="Suggest a move, by what a player can see.")
@click.argument("ruleset")
@arguments.seed_option("Advise on game N.")
@arguments.deal_option("Advise on a position or a board.")
@arguments.set_option
@arguments.json_option
def command(
    ruleset: str, seed: int | str | None, deal: str | None, given: dict[str, str], as_json: bool
) -> None:
    """Suggest the next move in a deal of RULESET. Its face-down pieces may be unknown."""
    from tablegame.play.advice import hint

    arguments.check_one_start(seed, deal)
    game = arguments.open_game(ruleset, given, seed, deal)
    advice = hint(game._record, True, None, output.warn)
    if as_json:
        output.emit({"status": game.status, "hint": advice.move and advice.move.text})
    else:
        output.say(advice.says)
