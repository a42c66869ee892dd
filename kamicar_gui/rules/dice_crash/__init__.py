"""Dice Crash: one roll of d10s, read in notches."""
