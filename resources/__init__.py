"""The style sheet, the icon and the data files."""
