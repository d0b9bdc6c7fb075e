"""`farkle-bot solve`: the odds and the best play under any rules."""

import argparse
import json
import sys

from farkle_core import Rules, format_rules, parse_rules
from farkle_core.rules import unsolved
from farkle_core.strategy import TurnPlan, WinTable, best_turn, solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", nargs="+", help='rule text, such as "classic target=5000"')
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    """Solve the rules and print the figures. Raises `BadRuleText` if they cannot be read."""
    rules = parse_rules(" ".join(args.rules))
    plan, table = best_turn(rules), _solve_with_progress(rules)
    print(_as_json(rules, plan, table) if args.json else _as_text(rules, plan, table))
    return 0


def _solve_with_progress(rules: Rules) -> WinTable:
    if not sys.stderr.isatty():
        return solve(rules)
    try:
        return solve(rules, lambda done: _overwrite(f"Solving: {done:4.0%}"))
    finally:
        _overwrite("")


def _overwrite(line: str) -> None:
    print(f"\r{line:16}\r", end="", file=sys.stderr, flush=True)


def _as_json(rules: Rules, plan: TurnPlan, table: WinTable) -> str:
    figures = {
        "rules": format_rules(rules),
        "farkle_chance": dict(enumerate(plan.farkle_chances, 1)),
        "bank_at": dict(enumerate(plan.bank_at, 1)),
        "mean_turn": round(plan.mean_turn, 6),
        "first_player_wins": round(table.first_player_wins, 6),
        "exact": not unsolved(rules),
        "left_out": unsolved(rules),
    }
    return json.dumps(figures, indent=2)


def _as_text(rules: Rules, plan: TurnPlan, table: WinTable) -> str:
    lines = [format_rules(rules), "", "Dice to roll  Farkle  For points, bank at"]
    for dice, (chance, points) in enumerate(zip(plan.farkle_chances, plan.bank_at, strict=True), 1):
        bank = "never" if points is None else f"{points:,}"
        lines.append(f"{dice:12}  {chance:6.1%}  {bank:>19}")
    left_out = unsolved(rules)
    estimate = " (estimate)" if left_out else ""
    lines += [
        "",
        f"Mean turn, once opened: {plan.mean_turn:,.2f} points{estimate}",
        f"The first of two perfect players wins: {table.first_player_wins:.2%}{estimate}",
    ]
    if left_out:
        lines.append(f"These figures leave out {' and '.join(left_out)}.")
    return "\n".join(lines)
