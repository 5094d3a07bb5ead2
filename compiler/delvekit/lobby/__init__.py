"""Setting a game up from a form, for the workbench and for a published site alike."""
