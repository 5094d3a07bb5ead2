"""What is printed: faces, boards and the kit."""
