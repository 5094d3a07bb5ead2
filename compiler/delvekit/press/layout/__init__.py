"""The language of layouts: finding one, and working out its values and labels for a piece."""
