"""The rules in the rulebook's order, and the referee who resolves abilities."""
