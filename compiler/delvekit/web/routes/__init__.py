"""What answers each address: one module for each part of the workbench."""
