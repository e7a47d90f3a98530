"""What must hold after each thing that the monkey does, and when it has finished."""

import json

from bot.i18n.localizer import LANGUAGES, Localizer
from tests.support.monkey.markers import Announcements, check_one_story
from tests.support.secrecy import cards_in, knowledge

UNFINISHED = (
    "SELECT id FROM tables WHERE NOT retired UNION SELECT -id FROM nights WHERE NOT retired"
    # A weekly night always has a next one planned.
    " AND (json_extract(state, '$.weekly') IS NULL OR json_extract(state, '$.rounds[0]') NOT NULL)"
)
_APOLOGIES = [
    Localizer(each)(key)[:25] for each in LANGUAGES for key in ("unexpected", "not-saved")
]


class Invariants:
    def __init__(self, room, errors_logged):
        self._env, self._query, self._errors = room.env, room.query, errors_logged
        self._drawn = {}
        self._announcements = Announcements(room.query)
        self._requests = self._last_deal = 0

    def check(self, rooms, denied):
        """Returns each room's messages that have changed since the last check."""
        assert not self._errors, self._errors[0]
        assert not self._env.errors
        assert not self._query("SELECT 1 FROM accounts GROUP BY guild_id HAVING sum(balance)")
        sql = "SELECT id, channel_id, record FROM deals WHERE id > ?"
        ended = self._query(sql, self._last_deal)
        self._last_deal = max([self._last_deal, *(row[0] for row in ended)])
        log = self._env.http_requests
        requests, self._requests = log[self._requests :], len(log)
        for request in requests:
            body = json.dumps(request.json, ensure_ascii=False, default=str)
            assert not any(apology in body for apology in _APOLOGIES)
        self._announcements.check(requests)
        changes = {room: list(self._changed(room)) for room in rooms}
        for room, changed in changes.items():
            if (table := room.open_table) and room.channel.id not in denied:
                paused = "cannot_post" in table.pauses  # It has been deleted too often.
                assert paused or room.stored(room.table_message_id), "an open table has no message"
            sent = [r.json for r in requests if r.path.startswith(f"/channels/{room.channel.id}/")]
            records = [json.loads(r) for _, channel, r in ended if channel == room.channel.id]
            if changed or sent:
                self._check_secrecy(room, changed, sent, records)
        return changes

    def check_all_is_settled(self):
        assert not self._query(UNFINISHED)
        assert not self._query("SELECT id FROM accounts WHERE kind = 'pot' AND balance")
        assert not self._query("SELECT * FROM seats")
        check_one_story(self._query)

    def _changed(self, room):
        for stored in self._env.backend.messages[room.channel.id].values():
            if self._drawn.get(stored.id) != (drawn := repr(stored.components)):
                self._drawn[stored.id] = drawn
                yield stored

    def _check_secrecy(self, room, changed, sent, records):
        sql = "SELECT record FROM tables WHERE channel_id = ? AND record NOT NULL ORDER BY id DESC"
        latest = [json.loads(record) for (record,) in room.query(sql, room.channel.id)[:1]]
        known = [knowledge(record) for record in (*records, *latest)]
        public = set().union(*(cards for cards, _ in known))
        for payload in (*sent, *(m.components for m in changed if not m.is_ephemeral)):
            assert cards_in(payload) <= public, f"a hidden card is public in {payload}"
        table = room.open_table
        if not table or table.stage != "playing":
            return
        held = dict(zip(map(room.user_id_of, table.lineup), known[-1][1], strict=True))
        for stored in changed:
            if f"rams:move:{table.id}:{table.deal_number}:" in self._drawn[stored.id]:
                own = next((cards for user, cards in held.items() if stored.visible_to(user)), ())
                assert cards_in(stored.components) <= {*public, *own}, "a card in the wrong hand"
