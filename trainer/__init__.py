"""Card Trainer. The `trainer` command is the public interface; these modules are internal."""

__version__ = "0.1.0"
