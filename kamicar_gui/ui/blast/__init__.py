"""The Blast workspace: the charge designer, the range plot and the wall panel."""
