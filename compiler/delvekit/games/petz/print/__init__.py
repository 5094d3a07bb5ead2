"""What is printed: faces, boards, tokens and the setup sheet."""
