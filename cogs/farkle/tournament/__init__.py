"""Tournaments: one lobby, a thread for each table, and one champion."""
