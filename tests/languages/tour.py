"""Uses every page, dialog and drill, and prints what is wrong with the words, as JSON.

python -m tests.languages.tour FOLDER [--pseudo] [--glance] [--pictures FOLDER] [PART...]

A part is the start of a page's route, `menus`, `questions` or `lessons`.
"""

import argparse
import json
import sys
from pathlib import Path

from tests.languages.pseudo import speak_pseudo


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=[""])
    parser.add_argument("--pseudo", action="store_true")
    parser.add_argument("--glance", action="store_true", help="try no button, list or field")
    parser.add_argument("--pictures", type=Path)
    options = parser.parse_intermixed_args()
    if options.pseudo:
        speak_pseudo()

    from tests.languages.tourist import Tourist  # modules word their constants as they load
    from trainer.ui.app import finish

    tourist = Tourist(options.folder, options.pictures, glancing=options.glance)
    tourist.visit(tuple(options.parts))
    print(json.dumps(tourist.findings(), ensure_ascii=False, indent=1))
    return finish(tourist.program, 0)


if __name__ == "__main__":
    sys.exit(main())
