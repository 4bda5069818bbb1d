"""Turning a secret into a viewer, within the limits on rate and on wrong guesses."""

import time
from collections import deque
from collections.abc import Callable

from masquerade_host.games.errors import NotYours
from masquerade_host.language.messages import because
from masquerade_host.party.errors import TooFast, UnknownSecret
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.parties import Parties
from masquerade_host.party.viewers import CODE_LENGTH, Viewer, new_token, same_secret
from masquerade_host.runtime.rate_limit import RateLimit

DESK_SECONDS = 180


class Auth:
    def __init__(self, parties: Parties, clock: Callable[[], float] = time.monotonic) -> None:
        self._parties, self._clock = parties, clock
        self.requests = RateLimit(1000, 200, clock)
        # Fewer than a party holds, so that one phone cannot fill the guest list.
        self.joins = RateLimit(220, 1 / 60, clock)
        self.guesses = RateLimit(30, 0.5, clock)
        # One device runs out of tries long before the seat does, so it cannot lock the seat's owner out.
        self.seal_tries = RateLimit(5, 1 / 60, clock)
        self.seal_tries_per_seat = RateLimit(15, 2 / 60, clock)
        self.seal_tries_per_device = RateLimit(40, 2 / 60, clock)
        # Recent wrong secrets, so that a phone that retries its old link is charged only once.
        self._recent_misses: deque[int] = deque(maxlen=500)
        # Addresses that have shown a secret. Wrong guesses from behind the same proxy do not lock them out.
        self._trusted: set[tuple[int, str]] = set()
        # By the desk's token: the guest's own token, which may since have been replaced, and the expiry.
        self._at_desk: dict[str, tuple[str, float]] = {}

    def viewer_with(self, secret: str) -> Viewer | None:
        link, until = self._at_desk.get(secret, ("", 0))
        if until > self._clock() and (guest := self._parties.current.roster.with_token(link)):
            return Viewer("desk", guest.id)
        return self._parties.viewer_with(secret)

    def admit(self, secret: str, address: str) -> Viewer:
        viewer = self.viewer_with(secret)
        place = (self._parties.current.id, address)
        out_of_guesses = TooFast(
            because(
                "too_many_guesses",
                "Too many wrong links or codes from this device. Wait a minute and try again.",
            )
        )
        if viewer is None:
            # Every try at a code counts, or an answer of 401 rather than 429 would tell wrong from right.
            is_retry = len(secret) != CODE_LENGTH and hash((address, secret)) in self._recent_misses
            if not is_retry:
                if not self.guesses.spend(address):
                    raise out_of_guesses
                self._recent_misses.append(hash((address, secret)))
            raise UnknownSecret(
                because(
                    "unknown_secret",
                    "This link or code is not part of tonight's party. Ask the host for a new one.",
                )
            )
        # Only the code is short enough to guess, so no guesser can lock out a guest's link or the host.
        if viewer.role == "code" and place not in self._trusted and self.guesses.left(address) < 1:
            raise out_of_guesses
        if viewer.table is None:
            self._trusted.add(place)
        if not self.requests.spend(self.sender_key(viewer, address)):
            raise TooFast(
                because(
                    "too_many_requests", "That is too many requests at once. Wait a moment and try again."
                )
            )
        return viewer

    @staticmethod
    def sender_key(viewer: Viewer, address: str) -> str:
        """Those who share a secret are told apart by address."""
        return f"{viewer.sender}@{address}" if viewer.role in ("code", "passer-by") else viewer.sender

    def check_seal(self, guest: Guest, seal: str, address: str) -> None:
        """A seat's tries are counted by its link, so a new link starts afresh."""
        tries = [
            (self.seal_tries, f"{guest.token}@{address}"),
            (self.seal_tries_per_seat, guest.token),
            (self.seal_tries_per_device, address),
        ]
        if any(allowance.left(key) < 1 for allowance, key in tries):
            raise TooFast(
                because("too_many_wrong_seals", "Too many wrong seals. Wait a minute, or ask the host.")
            )
        if not same_secret(seal.strip(), guest.seal):
            for allowance, key in tries:
                allowance.spend(key)
            raise NotYours(
                because(
                    "wrong_seal",
                    "That is not the seal for that name. "
                    "It is the four digits on your invitation, slip or phone.",
                )
            )

    def seat_at_desk(self, guest: Guest) -> str:
        token, now = new_token(), self._clock()
        self._at_desk = {key: at for key, at in self._at_desk.items() if at[1] > now and at[0] != guest.token}
        self._at_desk[token] = (guest.token, now + DESK_SECONDS)
        return token

    def leave_desk(self, token: str) -> None:
        self._at_desk.pop(token, None)
