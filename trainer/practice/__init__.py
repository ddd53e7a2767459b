"""Qt-free controllers that turn play into graded decisions."""
