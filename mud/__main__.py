from mud.cli import main

main(prog_name="mud")
