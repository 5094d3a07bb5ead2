"""A whole release of a set: its downloads, and a static site that offers them."""
