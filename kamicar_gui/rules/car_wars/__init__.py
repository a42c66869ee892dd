"""Kamicars: charges, their blast, and what it does to walls."""
