"""Mazes as text, pictures, animations and printable pages."""
