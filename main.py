"""Starts Grand Scheme from a checkout."""

import sys

if __name__ == "__main__":
    try:
        from game.cli import main

        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit(
            f"The module {error.name} is not installed. Start with “python run.py”, which installs what is needed."
        )
