"""What is printed: faces, boards, tokens, the reference sheet and the kit."""
