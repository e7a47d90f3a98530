"""`rams audit`: check that the ledger, the balances, the tables and the deals agree."""

from argparse import ArgumentParser, Namespace

from bot.cli import terminal
from bot.settings import load_settings
from bot.storage.audit import faults, remarks


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Prints a line for each fault in RAMS_DATABASE, and exits with 1 if any."


def run(arguments: Namespace) -> int:
    path, clean = load_settings().database, True
    for fault in faults(path):
        clean = False
        terminal.show(fault if fault.isprintable() else ascii(fault)[1:-1])
    for remark in remarks(path):
        terminal.show(remark)
    if clean:
        terminal.show(f"No faults in {path}: ledger, balances, tables and deals agree.")
    return 0 if clean else 1
