"""Sheets for the host to print: invitations, the door's poster, slips, badges, rules and a list of props."""

from base64 import b64encode
from math import ceil

from flask import Blueprint, render_template, request
from jinja2 import TemplateNotFound

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.registry import PACKAGES, table_games
from masquerade_host.language.messages import Message, because, msg
from masquerade_host.party.errors import NotFound
from masquerade_host.party.guests.given_links import note_given, note_poster
from masquerade_host.party.guests.invitations import invitations
from masquerade_host.party.guests.roster import MAX_GUESTS
from masquerade_host.party.rounds.advice import usual_round
from masquerade_host.party.rounds.constants import PLAYER_COUNTS
from masquerade_host.party.wording import TOUCHES
from masquerade_host.runtime.threads import in_thread
from masquerade_host.web.language import HtmlTranslator, sheet_language, translator
from masquerade_host.web.qr import qr_png, wifi_text
from masquerade_host.web.request import context, holder_of

routes = Blueprint("print", __name__, url_prefix="/print/<key>")

USUAL_HEAD_COUNT = 26
SLIPS_A_SHEET = 4
BADGES_A_SHEET = 6
INVITATIONS_A_SHEET = 2
NOBODY = msg("Nobody is on the list yet. Add your guests in the console, then reload this page.")
ROUND_UNDER_WAY = msg(
    "A slip opens its guest's card, so slips cannot be printed from the deal to the unmasking. "
    "For one guest, tap their name under Guests in the console."
)


def _qr_url(text: str) -> str:
    return f"data:image/png;base64,{b64encode(qr_png(text)).decode()}"


def _check_request(key: str) -> None:
    """Refuses another key than the host's, and then a language that we lack."""
    holder_of(key, "host")
    sheet_language()


def _translator_in(language: str | None) -> HtmlTranslator:
    """For what goes to one guest. With no language of their own, they get the sheet's."""
    return HtmlTranslator(translator(language))


def _refused(heading: Message, why: Message) -> tuple[str, int]:
    return render_template("print/no_slips.html", heading=heading, why=why), 409


def _no_slips(why: Message) -> tuple[str, int]:
    return _refused(msg("No slips just now"), why)


@routes.get("/slips")
def slips(key: str) -> str | tuple[str, int]:
    _check_request(key)
    party = context().party
    if party.rounds.under_way:
        return _no_slips(ROUND_UNDER_WAY)
    wanted = [party.roster[request.args["guest"]]] if "guest" in request.args else party.roster
    settings, guests = party.settings, sorted(wanted, key=lambda guest: guest.name.casefold())
    if not guests:
        return _no_slips(NOBODY)
    address, links = context().addresses.base, [context().link("g", guest.token) for guest in guests]
    codes = in_thread(lambda: [_qr_url(link) for link in links])
    # Another console may have dealt while the codes were being drawn.
    if party.rounds.under_way:
        return _no_slips(ROUND_UNDER_WAY)
    if party is not context().party or not all(party.roster.with_token(guest.token) for guest in guests):
        return _no_slips(msg("The guest list has just changed. Reload this page."))
    note_given(party, guests, address, on_slips=True)
    return render_template(
        "print/slips.html",
        party=settings,
        slips=list(zip(guests, links, codes, strict=True)),
        translator_in=_translator_in,
        wifi_code=settings.wifi and _qr_url(wifi_text(settings.wifi)),
    )


@routes.get("/invitations")
def invitation_cards(key: str) -> str | tuple[str, int]:
    _check_request(key)
    try:
        cards = invitations(context().party, request.args.get("guest"), sheet_language())
    except IllegalAction as refusal:
        return _refused(msg("No invitations just now"), refusal.reason)
    return render_template(
        "print/invitations.html", cards=cards, cards_a_sheet=INVITATIONS_A_SHEET, translator_in=_translator_in
    )


@routes.get("/poster")
def poster(key: str) -> str:
    _check_request(key)
    party, address = context().party, context().addresses.base
    note_poster(party, address)
    settings = party.settings
    return render_template(
        "print/poster.html",
        party=settings,
        address=address,
        join_code=_qr_url(context().shared_links()["join"]),
        wifi_code=settings.wifi and _qr_url(wifi_text(settings.wifi)),
    )


def _usual_spares(listed: int) -> int:
    """A few, or a party's worth if all will join at the door, and then enough to fill the last sheet."""
    wanted = max(ceil(listed / 10), 3) if listed >= PLAYER_COUNTS[0] else USUAL_HEAD_COUNT - listed
    return wanted + -(listed + wanted) % BADGES_A_SHEET


@routes.get("/badges")
def badges(key: str) -> tuple[str, int]:
    _check_request(key)
    roster = context().party.roster
    guests = sorted(roster, key=lambda guest: guest.name.casefold())
    spares = _usual_spares(len(guests))
    asked = request.args.get("spares", type=int) if "spares" in request.args else spares
    if asked is not None and 0 <= asked <= MAX_GUESTS:
        spares = asked
    # A removed guest's number is not given again.
    first_spare = len(roster.everyone) + 1
    page = render_template(
        "print/badges.html",
        badges=[(guest.number, guest.name, guest.language) for guest in guests]
        + [(first_spare + place, None, None) for place in range(spares)],
        badges_a_sheet=BADGES_A_SHEET,
        spares=spares,
        most_spares=MAX_GUESTS,
        refused=asked != spares,
    )
    return page, 200 if asked == spares else 400


@routes.get("/rules")
def rules(key: str) -> str:
    _check_request(key)
    settings, cards = context().party.settings, request.args.get("cards")
    if cards not in (None, "paper"):
        raise Malformed(
            because("print_unknown_cards", "There is no such sheet. Ask for cards=paper, or leave it out.")
        )
    return render_template(
        "print/rules.html", party=settings, touch=TOUCHES[settings.touch], real_cards=cards == "paper"
    )


@routes.get("/rules/<game_id>")
def table_rules(key: str, game_id: str) -> str:
    """The template is in the game's extension, so that it goes when the game is taken out."""
    _check_request(key)
    game = next((game for game in table_games() if game.id == game_id), None)
    if game is None:
        raise NotFound(because("print_unknown_game", "There is no such table game."))
    try:
        return render_template(f"{PACKAGES[game.id]}/rules.html", game=game, party=context().party.settings)
    except TemplateNotFound:
        reason = because("print_no_rules", "{game} has no printed rules.", game=Message(game.title))
        raise NotFound(reason) from None


@routes.get("/props")
def props(key: str) -> tuple[str, int]:
    _check_request(key)
    party = context().party
    listed = sum(1 for _ in party.roster)
    players = min(listed, PLAYER_COUNTS[-1]) if listed >= PLAYER_COUNTS[0] else USUAL_HEAD_COUNT
    asked = request.args.get("players", type=int) if "players" in request.args else players
    if asked is not None and asked in PLAYER_COUNTS:
        players = asked
    usual = usual_round(players)
    page = render_template(
        "print/props.html",
        party=party.settings,
        players=players,
        limits=PLAYER_COUNTS,
        refused=asked != players,
        usual=usual,
        nobles=players - usual["assassins"] - usual["magistrates"],
        spares=ceil(players / 10),
        sheets=ceil(players / SLIPS_A_SHEET),
        badge_sheets=ceil((players + _usual_spares(players)) / BADGES_A_SHEET),
    )
    return page, 200 if asked == players else 400
