"""Text fitting, layouts, imposition, PDF and exports."""
