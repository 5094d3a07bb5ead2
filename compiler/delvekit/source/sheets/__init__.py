"""Spreadsheets as pieces: one a row, under a row of headers."""
