"""Bytes to values that know their file, line and column; sets, uses and extends."""
