/** Choosing a species and decks. */
import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../shared/controls";
import { useFetched } from "../../shared/hooks";
import { type Message, msg, plural, t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Prompt } from "../../shared/prompt";
import { Sheet } from "../../shared/sheet";
import type { BoardProps } from "../contract";
import { DeckBuilder } from "./builder";
import { CONSTANTS } from "./constants";
import { Doll } from "./doll";
import { aboutTheme, quirkOf, speciesName, themeName } from "./names";
import type { DeckList, Public, SpeciesId, Wire } from "./wire";

const PLAY_AS: Record<SpeciesId, Message> = {
  human: msg("Play as the Human"),
  octopode: msg("Play as the Octopode"),
  spider: msg("Play as the Spider"),
  centaur: msg("Play as the Centaur"),
};

export function Choose({ table, menu }: { table: BoardProps<Wire>; menu: NonNullable<Public["menu"]> }) {
  const [species, setSpecies] = useState<SpeciesId>("human");
  const [theme, setTheme] = useState(CONSTANTS.default_theme);
  const [shuffled, setShuffled] = useState(false);
  const [homeMade, setHomeMade] = useState(menu.home_made > 0);
  const [building, setBuilding] = useState(false);
  // Only a guest's own page has saved decks.
  const isGuest = document.body.dataset.page === "g";
  const kept = useFetched<DeckList>(isGuest ? "decks" : null, building)?.decks ?? [];
  const form = useKeyboardPlace<HTMLDivElement>([".gd-species button"]);
  return (
    <div ref={form} class="stack">
      <h2 class="centred">{t("Who are you tonight?")}</h2>
      {kept.map(({ name, species: own, equipment, combat }) => (
        <button key={name} onClick={() => table.send({ type: "bring", species: own, equipment, combat, shuffled })}>
          {t("Play my “{name}” ({species})", { name, species: speciesName(own) })}
        </button>
      ))}
      <div class="gd-species" role="group" aria-label={t("Species")}>
        {menu.species.map(({ id }) => (
          <button key={id} aria-pressed={id === species} onClick={() => setSpecies(id)}>
            <Doll species={id} />
            {speciesName(id)}
          </button>
        ))}
      </div>
      <p class="gd-quirk centred" role="status">
        {quirkOf(species)}
      </p>
      <Choice
        label={t("Decks")}
        value={theme}
        choices={menu.themes.map(({ id }) => [id, themeName(id)])}
        onChange={setTheme}
      />
      <p class="muted small">{aboutTheme(theme)}</p>
      {menu.home_made > 0 && (
        <Toggle
          label={t("Mix in home-made cards")}
          hint={t(plural("The host has loaded {count} card.", "The host has loaded {count} cards."), {
            count: menu.home_made,
          })}
          checked={homeMade}
          onChange={setHomeMade}
        />
      )}
      <Toggle
        label={t("Shuffle both decks into one")}
        hint={t("You get what you are given.")}
        checked={shuffled}
        onChange={setShuffled}
      />
      {isGuest && (
        <button class="quiet" onClick={() => setBuilding(true)}>
          {t("Build your own decks")}
        </button>
      )}
      <Prompt label={t("Sit down")} class="gd-prompt gd-buttons">
        <button
          class="primary"
          onClick={() => table.send({ type: "choose", species, theme, shuffled, home_made: homeMade })}
        >
          {t(PLAY_AS[species])}
        </button>
      </Prompt>
      {building && (
        <Sheet title={t("Your decks")} tall onClose={() => setBuilding(false)}>
          <DeckBuilder />
        </Sheet>
      )}
    </div>
  );
}
