"""Marks as a PDF, and faces as pixels by way of one."""
