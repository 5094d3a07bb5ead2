"""YAML text to nodes, and what its syntax errors mean."""
