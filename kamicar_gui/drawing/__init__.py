"""The theme, and pictures painted from plain records onto any QPainter."""
