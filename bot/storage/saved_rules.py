"""House rules that a server has saved under a name."""

from sqlite3 import Connection

from bot.errors import Refused
from bot.models.server import Server
from bot.storage.columns import from_rules_json, rules_json
from bot.storage.servers import configure, load
from farkle_core import Rules
from farkle_core.rule_text import nearest_preset

MAX_SAVED_RULES = 25
"""As many as one menu holds."""
_MOST_DEFAULTS = 200


def save_rules(
    db: Connection, server: int, name: str, rules: Rules, replacing: Rules | None = None
) -> Server:
    """Save rules under a name that now holds `replacing`, and return the server's settings.

    A default that was made from that name follows, and keeps its own changes.
    """
    current = load(db, server)
    if current.saved.get(name) != replacing:
        raise Refused("refused-saved-changed")
    if replacing is None and len(current.saved) >= MAX_SAVED_RULES:
        raise Refused("refused-too-many-saved", most=MAX_SAVED_RULES)
    if current.rules_name != name:
        configure(db, server, {})
    elif replacing:
        configure(db, server, {"rules": rules.but(**current.rules.changes_from(replacing))})
    else:
        # Release 1.0 left the default's name behind when its saved rules were deleted.
        configure(db, server, {"rules_name": nearest_preset(current.rules)})
    db.execute(
        "INSERT OR REPLACE INTO saved_rules VALUES (?, ?, ?)", (server, name, rules_json(rules))
    )
    return load(db, server)


def delete_rules(db: Connection, server: int, name: str) -> Server:
    """Delete saved rules. A default that was made from them stays, under a preset's name."""
    db.execute("DELETE FROM saved_rules WHERE server = ? AND name = ?", (server, name))
    current = load(db, server)
    if current.rules_name != name:
        return current
    return configure(db, server, {"rules_name": nearest_preset(current.rules)})


def default_rules(db: Connection) -> list[Rules]:
    """Return the rules that servers have as their defaults, the most common first."""
    rows = db.execute(
        """SELECT rules FROM servers WHERE rules IS NOT NULL AND left_at IS NULL
           GROUP BY rules ORDER BY count(*) DESC LIMIT ?""",
        (_MOST_DEFAULTS,),
    )
    return [from_rules_json(row["rules"]) for row in rows]
