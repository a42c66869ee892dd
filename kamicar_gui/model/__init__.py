"""The frozen scenario, pure edits on it, and the outcomes derived from it."""
