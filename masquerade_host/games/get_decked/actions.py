"""The options of a table, and the shape of every action."""

from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints, field_validator

from masquerade_host.games.get_decked.decks import DEFAULT_THEME
from masquerade_host.games.get_decked.species import SpeciesId
from masquerade_host.games.get_decked.wire import Change, Theme
from masquerade_host.games.protocol import Input, Json, TableOptions
from masquerade_host.language.messages import label, listed, msg

MAX_LIFE_CHANGE = 99
CardNames = Annotated[list[Annotated[str, StringConstraints(max_length=80)]], Field(max_length=500)]


class Options(TableOptions):
    chaos: bool = Field(default=False, title=label("Chaos deck"))
    # One "species" or "species/theme" a seat, which skips the choosing.
    decks: list[str] = Field(default_factory=list, max_length=4, title=label("Decks"))

    @field_validator("decks", mode="before")
    @classmethod
    def _from_the_command_line(cls, decks: object) -> object:
        return [part.strip().lower() for part in decks.split(",")] if isinstance(decks, str) else decks

    @field_validator("decks")
    @classmethod
    def _known(cls, decks: list[str]) -> list[str]:
        for species, slash, theme in (entry.partition("/") for entry in decks):
            if species not in get_args(SpeciesId) or (slash and theme not in get_args(Theme)):
                raise ValueError(
                    msg(
                        "each is a species ({species}), then perhaps a slash and a theme ({themes})",
                        species=listed(get_args(SpeciesId), "commas"),
                        themes=listed(get_args(Theme), "commas"),
                    )
                )
        return decks


class Choose(Input):
    type: Literal["choose"]
    species: SpeciesId = Field(title=label("Species"))
    theme: Theme = Field(default=DEFAULT_THEME, title=label("Decks"))
    shuffled: bool = Field(default=False, title=label("Shuffle both decks into one"))
    home_made: bool = Field(default=False, title=label("Mix in home-made cards"))


class Bring(Input):
    """Sit down with decks of one's own."""

    type: Literal["bring"]
    species: SpeciesId = Field(title=label("Species"))
    equipment: CardNames = Field(title=label("Equipment"))
    combat: CardNames = Field(title=label("Combat"))
    shuffled: bool = Field(default=False, title=label("Shuffle both decks into one"))


class Stepped(Input):
    step: int


class Draw(Stepped):
    type: Literal["draw"]
    equipment: int
    combat: int


class Equip(Stepped):
    type: Literal["equip"]
    card: int
    slot: str
    place: int
    share: bool


class Aim(Stepped):
    type: Literal["play", "strike"]
    card: int
    target: int | None = None
    piece: int | None = None


class WithCard(Stepped):
    type: Literal["respond", "pick", "discard"]
    card: int


class Bare(Stepped):
    type: Literal["allow", "hold", "play_out"]


class Pass(Stepped):
    type: Literal["pass"]
    discard: list[int] = Field(default_factory=list, max_length=200)


class Propose(Input):
    type: Literal["propose"]
    change: Change = Field(title=label("What happens"))
    seat: int | None = Field(default=None, title=label("Who"))
    amount: int = Field(default=0, ge=-MAX_LIFE_CHANGE, le=MAX_LIFE_CHANGE, title=label("How much"))
    card: int | None = Field(default=None, title=label("Card"))
    to: Literal["ground", "discard", "hand", "worn", "equipment", "combat"] | None = Field(
        default=None, title=label("Where to")
    )
    show: bool = Field(default=False, title=label("Show the card to everyone"))


class Vote(Input):
    type: Literal["accept", "decline"]
    proposal: int


class Chaos(Input):
    type: Literal["chaos"]
    round: int
    # The offer has these, and is posted as it stands.
    label: str = ""
    label_coded: Json | None = None


Move = Draw | Equip | Aim | WithCard | Bare | Pass
Action = Annotated[Choose | Bring | Move | Propose | Vote | Chaos, Field(discriminator="type")]
