"""Designing without a text editor: what the forms of the workbench read, show and write."""
