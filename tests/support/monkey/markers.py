"""The monkey's checks that markers move only as the screens have said, and as they say after."""

import json
import re
from collections import Counter

from bot.domain.markers import Cause
from bot.domain.members import Member
from bot.domain.reports import DealListing
from bot.domain.tables.replay import frame_of
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.storage.tables.tables import load
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.replay import replay
from cogs.screens.tables import receipt, summary
from engine.core.views import public_view
from engine.record import from_json
from tests.support.messages import walk

# The house's gifts, what an admin does, and what a member asks for by erasing themselves.
_NOT_THE_TABLES_DOING = (Cause.OPENING, Cause.TOP_UP, Cause.GRANT, Cause.SEASON, Cause.FORGOTTEN)
_OF_A_SHARE_OUT = (Cause.ROUND_ANTE, Cause.POT_SHARE)
_ANY = "\0"
_PAYMENTS = """
    SELECT ledger.id, reason, table_id, deal_number, payer, payee, amount FROM ledger
    WHERE ledger.id > ? AND EXISTS (
        SELECT 1 FROM accounts WHERE id IN (payer, payee) AND kind IN ('member', 'forgotten')
    )"""


def _phrases(key, **arguments):
    """A message in each language, as far as the first argument that is `_ANY`."""
    return [Localizer(each)(key, **arguments).partition(_ANY)[0] for each in LANGUAGES]


_FORECASTS = [
    *_phrases("pot-may-be-shared"),
    *(
        phrase
        for reason in ("players", "closing")
        for phrase in _phrases("pot-will-be-shared", reason=reason)
    ),
]


class Announcements:
    """Checks each payment of a member's against what the table's message had shown before it."""

    def __init__(self, query):
        self._query = query
        self._shown = {}  # By table id: every text that its public message has had.
        self._last_payment = 0

    def check(self, requests):
        for request in requests:
            if request.path.startswith("/channels/") and (request.json or {}).get("components"):
                body = json.dumps(request.json, ensure_ascii=False, default=str)
                if found := re.search(r'"rams:(?:manage|start):(\d+)"', body):
                    self._shown.setdefault(int(found[1]), []).append(body)
        for payment in self._query(_PAYMENTS, self._last_payment):
            self._last_payment, reason, table_id, deal_number, *_ = payment
            if reason == Cause.STAKE:
                self._check_stake(table_id)
            elif reason in _OF_A_SHARE_OUT:
                self._check_share_out(table_id)
            else:
                assert deal_number or reason in (Cause.PRIZE, *_NOT_THE_TABLES_DOING), payment

    def _table(self, table_id):
        ((state,),) = self._query("SELECT state FROM tables WHERE id = ?", table_id)
        return load(state)

    def _check_stake(self, table_id):
        terms = _phrases("terms-stake", stake=self._table(table_id).options.stake)
        lobbies = [body for body in self._shown.get(table_id, ()) if '"rams:start:' in body]
        assert any(phrase in body for body in lobbies for phrase in terms), "an unannounced stake"

    def _check_share_out(self, table_id):
        """A deal that was ever shown must have been shown with a forecast of its share-out."""
        table = self._table(table_id)
        for number in {shared.after_deal for shared in table.share_outs}:
            headings = _phrases("deal-of", number=number, deals=_ANY)
            bodies = [b for b in self._shown.get(table_id, ()) if any(h in b for h in headings)]
            in_play = [body for body in bodies if "▶️" in body]
            is_forecast = any(phrase in body for body in bodies for phrase in _FORECASTS)
            assert is_forecast or not in_play, f"an unannounced share-out after deal {number}"


def check_one_story(query):
    """Receipt, replay, summary and ledger agree, at each closed Swedish table for markers.

    The ledger is what **Payments** lists.
    """
    tables = [load(state) for (state,) in query("SELECT state FROM tables WHERE closed_at")]
    tables = [t for t in tables if t.options.markers and t.options.format == "cash" and t.sheet]
    for table in tables:
        members = {each: Member(each, each, f"P{each}x") for each in table.everyone_named}
        paid = _ledger(query, table.id)
        shared = Counter()
        sql = "SELECT id, number, lineup, record FROM deals WHERE table_id = ?"
        for deal_id, number, lineup, record in query(sql, table.id):
            listing = DealListing(deal_id, number, tuple(json.loads(lineup)), 0, None, None)
            shared.update(_check_deal(table, members, listing, from_json(record), paid))
        standings = "\n".join(summary.standings(RenderContext(table, members, _renderer())))
        for player in {player for changes in table.sheet for player in changes} & {*members}:
            assert shared[player] == paid[player, None]
            total = sum(change for (payer, _), change in paid.items() if payer == player)
            assert _numbers(rf"P{player}x\*\* · \*\*(\S+)\*\*", standings) == [total]


def _check_deal(table, members, listing, deal, paid):
    """Returns what its screens say that each member got from the share-outs after it."""
    then = receipt.as_it_rested(table, listing)
    ctx, shared = RenderContext(then, members, _renderer()), table.shared_after(listing.number)
    told = _text(receipt.full_receipt(ctx, public_view(deal), None))
    last_step = frame_of(listing, deal, step=99, reader=None)
    replayed = _text(replay(_renderer(), last_step, members, shared, None))
    share_lines = re.findall("🤝.*", told)
    assert share_lines == re.findall("🤝.*", replayed)
    nets = {}
    for player in {*listing.lineup} & {*members}:
        scores = re.search(rf"\*\*P{player}x\*\* · (?:(\d+) → )?\*\*(\d+)\*\*", told)
        before, after = int(scores[1] or scores[2]), int(scores[2])
        assert after - before == paid[player, listing.number]
        assert _numbers(rf"`(\d+)` P{player}x", replayed) == [after]
        nets[player] = sum(_numbers(rf"P{player}x ([+−]?\d+)", "\n".join(share_lines)))
    return nets


def _ledger(query, table_id):
    """The change of each account at a table, by account and deal. Share-outs have no deal."""
    paid = Counter()
    sql = "SELECT payer, payee, amount, deal_number FROM ledger WHERE table_id = ?"
    for payer, payee, amount, number in query(sql, table_id):
        paid[payer, number] -= amount
        paid[payee, number] += amount
    return paid


def _renderer():
    return Renderer(Localizer(), {})


def _text(parts):
    texts = (part["content"] for part in walk(list(filter(None, parts))) if part["type"] == 10)
    return "\n".join(texts).replace("\xa0", " ")


def _numbers(pattern, text):
    return [int(number.replace("−", "-")) for number in re.findall(pattern, text)]
