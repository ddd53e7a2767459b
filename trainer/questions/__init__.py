"""Each kind of question, with its stored form, its verdict and its explanation."""
