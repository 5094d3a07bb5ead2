"""The pages that change a set. Each module here lists its addresses in `PAGES`."""
