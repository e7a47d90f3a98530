"""The REST routes, by name."""

from tests.support.fake_discord.routes import application, channels, interactions, threads

ROUTES = {
    route.name: route
    for route in (*application.ROUTES, *channels.ROUTES, *interactions.ROUTES, *threads.ROUTES)
}
