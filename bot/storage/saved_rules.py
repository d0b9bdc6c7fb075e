"""House rules that a server has saved under a name."""

from sqlite3 import Connection

from bot.errors import Refused
from bot.storage.columns import from_rules_json, rules_json
from bot.storage.servers import configure, load
from farkle_core import Rules

MAX_SAVED_RULES = 18
_MOST_DEFAULTS = 200


def save_rules(db: Connection, server: int, name: str, rules: Rules) -> None:
    """Save house rules under a name. If that name is the server's default, the default follows."""
    current = load(db, server)
    if name not in current.saved and len(current.saved) >= MAX_SAVED_RULES:
        raise Refused("refused-too-many-saved", most=MAX_SAVED_RULES)
    configure(db, server, {"rules": rules} if current.rules_name == name else {})
    db.execute(
        "INSERT OR REPLACE INTO saved_rules VALUES (?, ?, ?)", (server, name, rules_json(rules))
    )


def delete_rules(db: Connection, server: int, name: str) -> None:
    """Delete saved rules. A default that was made from them stays."""
    db.execute("DELETE FROM saved_rules WHERE server = ? AND name = ?", (server, name))


def default_rules(db: Connection) -> list[Rules]:
    """Return the rules that servers have as their defaults, the most common first."""
    rows = db.execute(
        """SELECT rules FROM servers WHERE rules IS NOT NULL AND left_at IS NULL
           GROUP BY rules ORDER BY count(*) DESC LIMIT ?""",
        (_MOST_DEFAULTS,),
    )
    return [from_rules_json(row["rules"]) for row in rows]
