run-turn = Tur { $turn } av { $turns }

refused-race-over = Det kappløpet er over.
