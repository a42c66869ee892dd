"""The Map workspace: laying out a scene, seeing the odds, and resolving the blast."""
