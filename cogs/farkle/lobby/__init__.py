"""Opening a table, and agreeing on who plays and by what rules."""
