"""SQLite storage: it writes models to rows and reads them back.

Queries are plain functions of a `sqlite3.Connection`. The bot runs them through `Database.read`
and `Database.write`, and the command line calls the same functions directly.
"""
