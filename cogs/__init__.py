"""Discord's side: slash commands, the click router and the screens that players see."""
