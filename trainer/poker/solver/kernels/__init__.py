"""The compiled walk of the tree. Importing anything here imports numba."""
