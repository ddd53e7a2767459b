"""The outs and odds page."""
