run-turn = Turn { $turn } of { $turns }

refused-race-over = That race is over.
