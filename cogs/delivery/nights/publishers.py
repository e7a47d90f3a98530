"""A `NightPublisher` for each card night."""

from collections.abc import Container
from contextlib import suppress
from functools import partial

from bot.domain.nights import rounds
from bot.errors import Refused, StorageError
from cogs.delivery.nights.publisher import NightDelivery, NightPublisher


class NightPublishers:
    """Creates a publisher for each night, passes changes to it, and drops it at retirement."""

    def __init__(self, delivery: NightDelivery) -> None:
        self._delivery = delivery
        self._by_night = {
            night.id: NightPublisher(night, delivery, is_new=False) for night in delivery.nights
        }
        delivery.nights.changed.add(self._night_changed)
        delivery.live.changed.add(self._table_changed)
        delivery.reach.gained.add(self.try_again)

    def get(self, night_id: int) -> NightPublisher | None:
        return self._by_night.get(night_id)

    def try_again(self, guild_ids: Container[int]) -> None:
        """Try at once for any threads and events that these servers' nights lack."""
        for publisher in self._by_night.values():
            if publisher.night.guild_id in guild_ids:
                publisher.try_again()
                if publisher.night.ending:  # It may have waited for the server, to retire.
                    publisher.message.redraw()

    async def note_channel_gone(self, channel_id: int) -> None:
        """End a night whose threads' parent channel is deleted, or forget one deleted thread."""
        for publisher in list(self._by_night.values()):
            night = publisher.night
            if channel_id == night.parent_id:
                await publisher.message.give_up()
            elif channel_id in night.threads.values():
                # If this fails, the next table to open in the thread finds that it is gone.
                with suppress(Refused, StorageError):
                    forget = partial(rounds.without_thread, thread_id=channel_id)
                    await self._delivery.nights.change(night, forget)

    def _night_changed(self, night_id: int) -> None:
        night = self._delivery.nights.get(night_id)
        if night is None:
            self._delivery.messages.remove(self._by_night.pop(night_id).item)
            return
        if night_id not in self._by_night:
            self._by_night[night_id] = NightPublisher(night, self._delivery, is_new=True)
        self._by_night[night_id].follow(night)

    def _table_changed(self, table_id: int) -> None:
        if (snapshot := self._delivery.live.get(table_id)) is None:
            for publisher in self._by_night.values():
                if publisher.night.ending:
                    publisher.note_table_changed()
        elif (place := snapshot.table.night) and (own := self.get(place.night_id)):
            own.note_table_changed()
