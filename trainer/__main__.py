"""Picks the window, a subcommand or the benchmark, and imports only that."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from trainer.core.errors import TrainerError
from trainer.core.languages.choice import choose_language


def _open_window(data_dir: Path | None, seed: int | None) -> int:
    from trainer.core.disk.folders import data_folder
    from trainer.ui.requirements import require_window_support

    require_window_support()

    from trainer.ui.app import run

    return run(data_folder(data_dir), seed)


def _run(arguments: Sequence[str]) -> int:
    choose_language(arguments)  # first, since a module words its constants as it is imported

    from trainer.cli.command import common_flags_alone

    if flags := common_flags_alone(arguments):  # the commands take long to import
        return _open_window(flags.data_dir, flags.seed)

    from trainer.benchmark import command as benchmark
    from trainer.cli.main import build_parser, print_report

    parser, commands = build_parser()
    benchmark.add_commands(commands)
    options = parser.parse_args(arguments)
    if options.run is None:
        return _open_window(options.data_dir, options.seed)
    print_report(options.run(options), as_json=options.json)
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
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
