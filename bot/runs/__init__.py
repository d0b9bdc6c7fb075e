"""Runs: one person's fixed number of turns.

`turns` holds the pure changes from one `Run` to the next, and the `manager` applies them.
"""
