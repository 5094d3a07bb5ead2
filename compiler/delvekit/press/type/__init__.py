"""Type: font files, text as measured words, and fitting it into a region."""
