"""`masquerade-host rehearse`: a practice party with simulated guests, in a folder that is thrown away."""

import json
import os
import sys
import tempfile
import threading
from contextlib import suppress
from http.client import HTTPException
from math import isnan
from pathlib import Path
from random import Random

import click
import gevent
from gevent.event import Event

from masquerade_host.commands.serve import greet, run, serving_options
from masquerade_host.language.messages import msg
from masquerade_host.language.tags import ENGLISH, LANGUAGES, PSEUDO
from masquerade_host.language.translator import Translator
from masquerade_host.runtime.rehearsal import DEFAULT_GUESTS, DEFAULT_SPEED, GUESTS, SPEEDS, RehearsalLinks
from masquerade_host.runtime.simulated_guests import SimulatedGuests
from masquerade_host.web.context import Context

LANGUAGE = click.Choice([*LANGUAGES, PSEUDO])


def _play(simulated: SimulatedGuests, guests: int) -> None:
    # The server stopping is how a rehearsal ends.
    with suppress(OSError, HTTPException, ValueError):
        simulated.play(guests)


def _stop_with_parent(stopping: Event) -> None:
    loop = gevent.get_hub().loop

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        loop.run_callback_threadsafe(stopping.set)

    threading.Thread(target=wait, daemon=True).start()


@click.command("rehearse")
@click.option("--guests", type=click.IntRange(*GUESTS), default=DEFAULT_GUESTS, show_default=True)
@click.option(
    "--speed",
    type=click.FloatRange(*SPEEDS),
    default=DEFAULT_SPEED,
    show_default=True,
    help="1 is real time.",
)
@click.option(
    "--language", type=LANGUAGE, default=ENGLISH, metavar="TAG", help=f"The party's: {', '.join(LANGUAGES)}."
)
@click.option("--second-language", type=LANGUAGE, metavar="TAG", help="Shown under the TV's headlines.")
# It prints its links as JSON, and stops when its input closes.
@click.option("--from-console", is_flag=True, hidden=True)
@serving_options
def command(
    guests: int,
    speed: float,
    language: str,
    second_language: str | None,
    from_console: bool,
    port: int | None,
    bind: str,
    public_url: str | None,
    data: Path | None,
    no_browser: bool,
) -> None:
    """Watch simulated guests play a round, and join in. The real party, in --data, is not touched."""
    if isnan(speed):
        raise click.BadParameter("it is not a number.", param_hint="--speed")

    def on_ready(context: Context, stopping: Event) -> None:
        name = Translator(language)(msg("Rehearsal"))
        context.party.update(name=name, language=language, second_language=second_language)
        shared = context.shared_links()
        if from_console:
            console = context.link("host", context.parties.host_key)
            click.echo(json.dumps(RehearsalLinks(host=console, tv=shared["tv"], join=shared["join"])))
            _stop_with_parent(stopping)
        else:
            greet(context, not no_browser)
            click.echo(f"Join: {shared['join']}\nThis is a rehearsal, and nothing is kept. Ctrl-C stops it.")
        simulated = SimulatedGuests(
            context.addresses.local_base,
            context.parties.host_key,
            context.party.settings.code,
            speed,
            Random(),
        )
        threading.Thread(target=_play, args=(simulated, guests), daemon=True).start()

    with tempfile.TemporaryDirectory(prefix="masquerade-rehearsal-", ignore_cleanup_errors=True) as folder:
        run(Path(folder), port, bind, public_url, on_ready, is_rehearsal=True)
