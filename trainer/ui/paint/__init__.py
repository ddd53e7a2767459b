"""Cards, chips and felt, drawn with QPainter."""
