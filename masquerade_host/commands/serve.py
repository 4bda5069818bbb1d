"""`masquerade-host serve`: start or resume the party."""

import io
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import platformdirs
from gevent.event import Event

from masquerade_host.party.errors import NotSaved
from masquerade_host.party.house import House
from masquerade_host.web.addresses import Addresses
from masquerade_host.web.listening import DEFAULT_PORT, listen
from masquerade_host.web.rehearsal import REHEARSAL_PORT
from masquerade_host.web.server import serve
from masquerade_host.web.site import Site

F = TypeVar("F", bound=Callable[..., Any])


def _public_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(value)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return value.rstrip("/")
    raise click.BadParameter("it should look like https://party.example or http://192.168.1.20:8765.")


def serving_options(command: F) -> F:
    options = [
        click.option(
            "--port", type=click.IntRange(0, 65535), help=f"[default: {DEFAULT_PORT} or the next free]"
        ),
        click.option(
            "--bind", default="0.0.0.0", metavar="ADDR", help="Listen only here. [default: everywhere]"
        ),
        click.option(
            "--public-url", metavar="URL", callback=_public_url, help="The address to put in links."
        ),
        click.option(
            "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where parties are kept."
        ),
        click.option("--no-browser", is_flag=True, help="Do not open the console."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _terminal_qr(text: str) -> str:
    import qrcode

    code, out = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L), io.StringIO()
    code.add_data(text)
    code.print_ascii(out, invert=True)
    drawing = out.getvalue().replace("\xa0", " ")
    try:
        drawing.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    # White on black whatever the terminal's theme, or it would not scan.
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in drawing.splitlines())


def greet(site: Site, open_browser: bool) -> None:
    key, addresses = site.house.host_key, site.addresses
    console = site.link("host", key)
    if drawing := _terminal_qr(console):
        click.echo(f"Scan this to run the party from your own phone. It is for the host alone.\n{drawing}")
    click.echo(f"Host console: {console}\nTV: {site.shared_links()['tv']}")
    if not addresses.is_fixed and not addresses.choices:
        click.echo("This laptop is on no network, so phones cannot reach it yet. Join the Wi-Fi.")
    if open_browser:
        # In a thread, since opening a browser can block until it closes.
        threading.Thread(
            target=webbrowser.open, args=(f"{addresses.local_base}/host/{key}",), daemon=True
        ).start()


def run(
    folder: Path,
    port: int | None,
    bind: str,
    public_url: str | None,
    on_ready: Callable[[Site, Event], None],
    *,
    is_rehearsal: bool = False,
) -> None:
    with closing(House(folder)) as house:
        # The port that was free last time comes first, so that printed slips keep working.
        usual = int(house.store.setting("port") or (REHEARSAL_PORT if is_rehearsal else DEFAULT_PORT))
        with listen(bind, usual if port is None else port, or_next=port is None) as listener:
            addresses = Addresses(house.store, bind, listener.getsockname()[1], public_url)
            if port is None and addresses.port != usual:
                with suppress(NotSaved):
                    house.store.set_setting("port", str(addresses.port))
            site = Site(house, addresses, is_rehearsal)
            serve(site, listener, lambda stopping: on_ready(site, stopping))


@click.command("serve")
@serving_options
def command(port: int | None, bind: str, public_url: str | None, data: Path | None, no_browser: bool) -> None:
    """Start the party, or resume it where it stopped."""
    folder = data or platformdirs.user_data_path("masquerade-host", appauthor=False)

    def on_ready(site: Site, stopping: Event) -> None:
        greet(site, not no_browser)
        click.echo(f"The party is saved in {folder}. Leave this window open; Ctrl-C stops it.")

    run(folder, port, bind, public_url, on_ready)
    click.echo("Stopped. Run the same command to carry on with this party.")
