// The icon picker and the placing of art.
