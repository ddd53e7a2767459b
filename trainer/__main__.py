"""Picks the window, a subcommand or the benchmark, and imports only that."""

import os
import sys
from collections.abc import Sequence

from trainer.cli.main import build_parser, print_report
from trainer.core.errors import TrainerError


def main(arguments: Sequence[str] | None = None) -> int:
    parser, _ = build_parser()
    try:
        options = parser.parse_args(arguments)
        print_report(options.run(options), as_json=options.json)
    except TrainerError as error:
        print("trainer:", " ".join(str(error).split()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; keep Python's own flush at exit from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


if __name__ == "__main__":
    sys.exit(main())
