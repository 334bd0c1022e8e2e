from tablegame.cli import main

main(prog_name="tablegame")
