"""Simulation and what it shows."""
