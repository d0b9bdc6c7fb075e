command-pings = pings
command-pings-about = Turn the “your turn” pings on or off
command-forget = forget
command-forget-about = Erase your name and statistics in every server and DM

option-on = on
option-pings-on = Whether you want pings. Leave it out to switch

button-forget = Erase me everywhere

forget-question = **Erase yourself from Farkle in every server and DM?** You leave any game that you are in, and your name, ratings, statistics, training and daily results go for good. Other people’s games will show “Former player”. Messages already posted stay as they are.

done-pings-on = You’ll be pinged here when a table is waiting for you.
done-pings-off = You won’t be pinged here any more. `/farkle pings` turns pings back on.
done-forgotten = You have been erased in every server and DM.

done-erasing = Your name has been erased in every server and DM. Deleting your statistics is under way, and nobody can see them meanwhile.
