"""The `masquerade-host` command: picks the subcommand and turns a user's mistake into one line."""

import io
import sys
from importlib import import_module

import click

from masquerade_host import __version__
from masquerade_host.extensions.registry import extension_commands
from masquerade_host.games.errors import Refusal
from masquerade_host.runtime.app_log import app_log

COMMANDS = ("serve", "rehearse", "simulate")


class Commands(click.Group):
    """Imports a subcommand only when it is asked for, and makes `serve` the default."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *extension_commands()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return extension_commands().get(cmd_name)
        command: click.Command = import_module(f"masquerade_host.commands.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands)
@click.version_option(__version__)
def cli() -> None:
    """Host a masquerade. With no command, this starts the party (see: serve --help)."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may be in a code page that lacks a name's letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(cli(prog_name="masquerade-host", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        click.echo(f"Error: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
    except Refusal as refusal:
        # Nobody can add a flag to a double click.
        for_app = refusal.details.get("without_flags") if app_log() else None
        click.echo(f"Error: {for_app or refusal.message}", err=True)
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
