"""A set's booklet and its box."""
