"""Kamicar Workbench: a game master's companion for tabletop kamicars and the Dice Crash rule."""

__version__ = "0.1.0"
APP_NAME = "Kamicar Workbench"
