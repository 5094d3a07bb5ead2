"""An ability's sentence: its point of view, and the one assembler."""
