"""The Dice Crash workspace. It speaks only in that game's terms: metres, d10s and percentiles."""
