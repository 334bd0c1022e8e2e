import click

from tablegame.cli import arguments


@click.command("export", short_help="Write a deal for another program.")
@click.argument("ruleset")
@arguments.seed_option("Write game N.")
@arguments.deal_option("Write a position or a board.")
@arguments.set_option
@click.option("--format", required=True, metavar="NAME", help="`tablegame plugins` lists writers.")
def command(
    ruleset: str, seed: int | str | None, deal: str | None, given: dict[str, str], format: str
) -> None:
    """Write a deal of RULESET in another program's format, face-down pieces included."""
    arguments.check_one_start(seed, deal)
    click.echo(arguments.open_game(ruleset, given, seed, deal).export(format), nl=False)
