"""The compiled loops. Importing any module here imports numba."""
