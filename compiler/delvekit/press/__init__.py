"""Layouts, text fitting, imposition, PDF and exports."""

from delvekit.press.job import build_pdfs
from delvekit.press.proofing import PrintError, faults
from delvekit.press.settings import PrintOptions

__all__ = ["PrintError", "PrintOptions", "build_pdfs", "faults"]
