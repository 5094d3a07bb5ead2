"""The public functions, which `delvekit` exports."""
