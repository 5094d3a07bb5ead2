"""Coming to a set: beginning one, finding one, or making one of a spreadsheet."""
