"""`masquerade-host rehearse`: a practice party with simulated guests, in a folder that is thrown away."""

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

from masquerade_host.commands.cast import Cast
from masquerade_host.commands.serve import greet, run, serving_options
from masquerade_host.web.rehearsal import GUESTS, SPEEDS, USUAL_GUESTS, USUAL_SPEED
from masquerade_host.web.site import Site


def _perform(cast: Cast, guests: int) -> None:
    # The server stopping is how a rehearsal ends.
    with suppress(OSError, HTTPException, ValueError):
        cast.play(guests)


def _stop_with_parent(stopping: Event) -> None:
    loop = gevent.get_hub().loop

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        loop.run_callback_threadsafe(stopping.set)

    threading.Thread(target=wait, daemon=True).start()


@click.command("rehearse")
@click.option("--guests", type=click.IntRange(*GUESTS), default=USUAL_GUESTS, show_default=True)
@click.option(
    "--speed", type=click.FloatRange(*SPEEDS), default=USUAL_SPEED, show_default=True, help="1 is real time."
)
@click.option("--until-input-closes", is_flag=True, hidden=True)
@serving_options
def command(
    guests: int,
    speed: float,
    until_input_closes: bool,
    port: int | None,
    bind: str,
    public_url: str | None,
    data: Path | None,
    no_browser: bool,
) -> None:
    """Watch simulated guests play a round, and join in. The real party, in --data, is not touched."""
    if isnan(speed):
        raise click.BadParameter("it is not a number.", param_hint="--speed")

    def on_ready(site: Site, stopping: Event) -> None:
        site.party.update(name="Rehearsal")
        greet(site, not no_browser)
        click.echo(
            f"Join: {site.shared_links()['join']}\nThis is a rehearsal, and nothing is kept. Ctrl-C stops it."
        )
        cast = Cast(site.addresses.local_base, site.house.host_key, site.party.record.code, speed, Random())
        threading.Thread(target=_perform, args=(cast, guests), daemon=True).start()
        if until_input_closes:
            _stop_with_parent(stopping)

    with tempfile.TemporaryDirectory(prefix="masquerade-rehearsal-", ignore_cleanup_errors=True) as folder:
        run(Path(folder), port, bind, public_url, on_ready, is_rehearsal=True)
