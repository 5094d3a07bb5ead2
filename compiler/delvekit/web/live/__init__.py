"""The set on the workbench, checked and drawn again whenever a file of it is saved."""
