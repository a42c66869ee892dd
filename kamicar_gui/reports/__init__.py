"""Sheets, templates and pictures made from a scenario. They paint, and use no widgets."""
