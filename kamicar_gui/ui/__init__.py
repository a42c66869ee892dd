"""The window. Nothing in here is public."""
