"""Makes `resources/preflop/`. Run `python -m trainer.poker.preflop.generator`."""
