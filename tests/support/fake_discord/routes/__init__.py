"""The REST routes, by name."""

from tests.support.fake_discord.routes import (
    application,
    channels,
    events,
    interactions,
    roles,
    threads,
    users,
)

ROUTES = {
    route.name: route
    for module in (application, channels, events, interactions, roles, threads, users)
    for route in module.ROUTES
}
