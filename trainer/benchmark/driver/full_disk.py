"""A full disk for this process alone, which needs no special rights."""

import sys


def limit_files(*, is_full: bool) -> None:
    """While it is full, the system refuses every write to a file."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.setrlimit(resource.RLIMIT_FSIZE, (0 if is_full else most, most))
