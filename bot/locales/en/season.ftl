## The tabs of the leaderboard

tab-markers = Markers
tab-ratings = Ratings
tab-season = Season
tab-dailies = Dailies
season-ends = Ends { $time }
season-champion = 🏆 The champion is **{ $name }**, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
season-formula = Weekly night and dailies: { $scale }… by place. Worst week is dropped.
season-ties = Ties: more points from nights, then who played here first.
season-empty = Nobody has season points yet. `/rams daily` earns the first.
season-no-table = This season has no points to show.
season-kept-balances = Everybody kept their markers when this season ended.
dailies-this-week = This week's dailies
dailies-last-week = Last week's dailies
dailies-formula = A daily earns 1 point, and 1 for each player you beat. Your best { $days } days count.
dailies-empty = Nobody has played this week yet. `/rams daily` deals today's.
dailies-none-then = Nobody played last week.
daily-unranked = Not on the lists
button-this-week = This week
button-last-week = Last week

## A season's end

season-over = Season { $season } is over
season-begun = Season { $season } has begun.
season-begun-until = Season { $season } has begun, and ends { $time }.
season-markers-stay = Everybody keeps their markers.
season-markers-reset = Everybody's markers start afresh.
season-points-label = Points
season-nameless = Player
button-final-standings = Final standings
season-confirm-crowns = **{ $name }** leads on season points, and will be champion.

## The champion's role

champion-role-everyone = Everybody has that role. Choose one that is only for the champion.
champion-role-managed = That role belongs to a bot or an integration, so it can't be given to a champion.
champion-role-has-powers = The champion's role must carry no powers, and that one has permissions of its own. Clear them, or choose another role.
champion-role-opens-channel = The champion's role must carry no powers, and a channel allows that one something. Remove that, or choose another role.
champion-role-not-yours = You can only choose a role that you could give by hand. That takes **Manage Roles**, and a role of your own above it.
champion-role-no-permission = I need the **Manage Roles** permission to hand out the champion's role.
champion-role-above-bot = To hand out the champion's role, my own role must be above it in the server's list of roles.
champion-role-deleted = The role has been deleted. Choose another in `/rams-admin settings`.
champion-role-refused = Discord refuses the change. Check that I have **Manage Roles**, and that my role is above the champion's.
champion-role-held-up = The champion's role can't pass on until an admin helps.
check-champion-role = giving the champion's role
check-role-stays = The champion is announced, but the role stays where it is.
