"""`python -m bot` is the `rams` command."""

import sys

from bot.cli import main

if __name__ == "__main__":  # Worker processes import this module too.
    sys.exit(main())
