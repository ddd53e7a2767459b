"""Outs, the rule of 4 and 2, pot odds, and the audit that joins them."""
