"""The open scenario: the one place where edits land, and from which every panel reads."""
