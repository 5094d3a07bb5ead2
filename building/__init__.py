"""Makes the optional compiled build: the same source, through mypyc."""
