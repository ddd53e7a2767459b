"""Picks the window, a subcommand or the benchmark, and imports only that."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from trainer.cli.command import first_flags
from trainer.core.disk.folders import data_folder
from trainer.core.errors import TrainerError
from trainer.core.languages.choice import best_language, chosen_language, speak, terminal_locales
from trainer.core.words import ENGLISH


def _open_window(folder: Path, seed: int | None, chosen: str | None) -> int:
    from trainer.ui.requirements import require_window_support

    require_window_support()

    from PySide6.QtCore import QLocale

    speak(chosen or best_language(QLocale.system().uiLanguages()))  # a desktop may set no variable

    from trainer.ui.app import run

    return run(folder, seed)


def _run(arguments: Sequence[str]) -> int:
    flags, command = first_flags(arguments)
    folder = data_folder(flags.data_dir)
    # The benchmark drives the window by its English words.
    chosen = ENGLISH if command[:1] == ["benchmark"] else flags.language or chosen_language(folder)
    speak(chosen or best_language(terminal_locales()))
    if command:  # the commands take long to import
        from trainer.benchmark import command as benchmark
        from trainer.cli.main import build_parser, print_report

        parser, commands = build_parser()
        benchmark.add_commands(commands)
        if (options := parser.parse_args(arguments)).run:
            print_report(options.run(options), as_json=options.json)
            return 0
    return _open_window(folder, flags.seed, chosen)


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
