"""Painters and page layout. They know scenes and sheets, and no game."""
