"""Spreadsheets as a source of pieces."""
