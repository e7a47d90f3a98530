"""Filling in a form."""


def opens_with(room, shown):
    """The values that a form's controls have before they are touched."""
    handles = {
        str(each.id): each for each in (*room.guild.channels.values(), *room.guild.roles.values())
    }
    for control in (each["component"] for each in shown.modal["components"]):
        picked = [each["value"] for each in control.get("options", ()) if each["default"]]
        picked += [handles[each["id"]] for each in control.get("default_values", ())]
        yield control["custom_id"], control.get("value", picked)


async def send_form(player, shown, **changed):
    values = dict(opens_with(player.room, shown))
    for name, value in changed.items():
        is_picked = isinstance(values[name], list) and value != []
        values[name] = [value] if is_picked else value
    answer = await player.actor.submit_modal(shown, values)
    return player.room.message(answer.response.id)
