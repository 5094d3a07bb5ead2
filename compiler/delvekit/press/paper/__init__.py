"""Putting faces on paper: where each goes, what is printed around them, and whole pages of ours."""
