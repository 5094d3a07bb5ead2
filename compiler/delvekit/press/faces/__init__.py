"""Drawing a piece's faces from its layout, as marks."""
