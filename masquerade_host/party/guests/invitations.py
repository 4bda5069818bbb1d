"""What an invitation says. It holds no link, so making one gives out no address."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because, listed, msg
from masquerade_host.language.tags import ENGLISH
from masquerade_host.language.translator import Translator
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.party import Party
from masquerade_host.party.settings import Settings
from masquerade_host.party.wire import Invitations, InvitationWords, Invitee
from masquerade_host.party.wording import TOUCHES

ROUND_UNDER_WAY = because(
    "invitations_in_round",
    "An invitation has its guest's seal, which opens their card. So invitations cannot be made from the deal "
    "to the unmasking.",
)
NOBODY = because("invitations_no_guests", "Nobody is on the list yet. Add your guests in the console first.")
THE_GAME = msg(
    "You will be dealt a secret card and a side. The assassins hunt the magistrates, who must last "
    "until midnight."
)
AT_THE_DOOR = msg("At the door, scan the poster, find your name and give this seal. Keep it to yourself.")


def _words(guest: Guest, settings: Settings, language: str) -> InvitationWords:
    t, touch = Translator(language, settings.family), TOUCHES[settings.touch]
    dying = listed([touch.kill, msg("Count to ten, then die grandly.")], "sentences")
    persona = guest.persona.words(t)
    return {
        "title": persona["title"] if settings.personas else None,
        "character": persona["character"] if settings.personas else None,
        "rules": [t(THE_GAME), t(dying), t(touch.arrest), t(msg("Say anything. Show nothing."))],
        "at_the_door": t(AT_THE_DOOR),
    }


def _invitee(guest: Guest, settings: Settings, language: str) -> Invitee:
    english = _words(guest, settings, ENGLISH)
    return {
        "id": guest.id,
        "name": guest.name,
        "seal": guest.seal,
        "title": english["title"],
        "character": english["character"],
        "language": language,
        "worded": _words(guest, settings, language),
    }


def invitations(party: Party, guest_id: str | None, language: str) -> Invitations:
    """For one guest, or for all. `language` is for those who have none of their own."""
    if party.rounds.under_way:
        raise IllegalAction(ROUND_UNDER_WAY)
    guests = list(party.roster) if guest_id is None else [party.roster[guest_id]]
    if not guests:
        raise IllegalAction(NOBODY)
    settings = party.settings
    english = _words(guests[0], settings, ENGLISH)
    return {
        "name": settings.name,
        "when": settings.when,
        "place": settings.place,
        "dress": settings.dress,
        "rules": english["rules"],
        "at_the_door": english["at_the_door"],
        "guests": [
            _invitee(guest, settings, guest.language or language)
            for guest in sorted(guests, key=lambda guest: guest.name.casefold())
        ],
    }
