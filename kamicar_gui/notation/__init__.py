"""How players write things: reading what is typed, and showing figures and their working."""
