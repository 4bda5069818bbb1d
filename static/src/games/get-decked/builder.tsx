/** The deck builder. The server says what is wrong with a pair of decks, and keeps them. */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../shared/api";
import { worded } from "../../shared/coded";
import { Choice, Problem, Toggle } from "../../shared/controls";
import { useDraft } from "../../shared/draft";
import { useAttempt, useFetched } from "../../shared/hooks";
import { inContext, type Message, msg, plural, t } from "../../shared/i18n";
import { CONSTANTS } from "./constants";
import { Line } from "./faces";
import { kindOf, rarityName, speciesName, textOf, themeName } from "./names";
import type { Catalogue, DeckCheck, DeckList, NamedDecks, SpeciesId } from "./wire";

// A phone cannot draw every card of twenty full packs.
const HOME_MADE_SHOWN = 100;
const FIRST_NAMES: Record<SpeciesId, Message> = {
  // Translators: the name that a new pair of decks starts with.
  human: msg("My Human"),
  octopode: msg("My Octopode"),
  spider: msg("My Spider"),
  centaur: msg("My Centaur"),
};

/** `editing` is the name that the decks were opened under, if they are not new. */
interface Work {
  decks: NamedDecks;
  editing: string | null;
}

function useDeckCheck({ species, equipment, combat }: NamedDecks): DeckCheck | null {
  const [check, setCheck] = useState<DeckCheck | null>(null);
  useEffect(() => {
    let wanted = true;
    api<DeckCheck>("POST", "decks/check", { species, equipment, combat }).then(
      (answer) => wanted && setCheck(answer),
      () => wanted && setCheck(null),
    );
    return () => void (wanted = false);
  }, [species, equipment, combat]);
  return check;
}

function Editor({
  catalogue,
  draft,
  editing,
  onChange,
}: {
  catalogue: Catalogue;
  draft: NamedDecks;
  editing: string | null;
  onChange(draft: NamedDecks | null): void;
}) {
  const [deck, setDeck] = useState<"equipment" | "combat">("equipment");
  const [search, setSearch] = useState("");
  const [onlyMine, setOnlyMine] = useState(false);
  const { problem, run } = useAttempt("inline");
  const [clashing, setClashing] = useState<NamedDecks | null>(null);
  const check = useDeckCheck(draft);
  const remark = check?.problems_coded[0] ?? check?.advice_coded[0];
  const save = (replace: boolean) =>
    run(async () => {
      const name = draft.name.trim();
      const kept = replace || name === editing ? [] : (await api<DeckList>("GET", "decks")).decks;
      if (kept.some((other) => other.name === name)) return setClashing(draft);
      setClashing(null);
      await api("POST", "decks", draft);
      onChange(null);
    });
  const copies = (name: string) => draft[deck].filter((held) => held === name).length;
  const setCopies = (name: string, count: number) =>
    onChange({
      ...draft,
      [deck]: [...draft[deck].filter((held) => held !== name), ...Array<string>(count).fill(name)],
    });
  const found = catalogue.cards
    .filter(
      (card) => card.deck === deck && (copies(card.name) || (!onlyMine && card.usable_by.includes(draft.species))),
    )
    .filter((card) =>
      `${card.name} ${kindOf(card)} ${textOf(card)}`.toLowerCase().includes(search.trim().toLowerCase()),
    )
    .sort((a, b) => +b.home_made - +a.home_made);
  const cards = found.filter((card, place) => place < HOME_MADE_SHOWN || !card.home_made || copies(card.name));
  return (
    <>
      <label class="field">
        {t("Name")}
        <input
          value={draft.name}
          maxLength={CONSTANTS.max_name_letters}
          onInput={(event) => onChange({ ...draft, name: event.currentTarget.value })}
        />
      </label>
      <Choice<typeof deck>
        label={t(inContext("of cards", "Deck"))}
        value={deck}
        choices={[
          ["equipment", t("Equipment: {count}", { count: draft.equipment.length })],
          ["combat", t("Combat: {count}", { count: draft.combat.length })],
        ]}
        onChange={setDeck}
      />
      <input
        type="search"
        aria-label={t("Search cards")}
        placeholder={t("Search cards")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Toggle label={t("Only cards in this deck")} checked={onlyMine} onChange={setOnlyMine} />
      {found.length > cards.length && (
        <p class="muted small">
          {t(
            plural(
              "Search to find the other {count} home-made card.",
              "Search to find the other {count} home-made cards.",
            ),
            { count: found.length - cards.length },
          )}
        </p>
      )}
      <ul class="plain-list stack tight">
        {cards.map((card) => {
          const count = copies(card.name);
          return (
            <li key={card.name} class={count ? "gd-listed gd-lit" : "gd-listed"}>
              <Line card={card}>
                {card.home_made && <small class="gd-tag">{t("Home-made")}</small>}{" "}
                {card.rarity === "Legendary" && <small class="gd-tag">{rarityName(card.rarity)}</small>}
              </Line>
              <span class="gd-stepper" data-repeats>
                <button
                  aria-label={t("Remove {card}", { card: card.name })}
                  aria-disabled={!count}
                  onClick={() => count && setCopies(card.name, count - 1)}
                >
                  −
                </button>
                <b>{count}</b>
                <button
                  aria-label={t("Add {card}", { card: card.name })}
                  aria-disabled={count >= card.copy_limit}
                  onClick={() => count < card.copy_limit && setCopies(card.name, count + 1)}
                >
                  +
                </button>
              </span>
            </li>
          );
        })}
      </ul>
      {!cards.length && <p class="muted">{t("No card matches that.")}</p>}
      <div class="sheet-foot stack tight">
        {clashing === draft ? (
          <>
            <p role="alert">
              {t("You already have decks called “{name}”. To keep both, change the name.", { name: draft.name.trim() })}
            </p>
            <div key="asking" class="pair">
              <button onClick={() => setClashing(null)}>{t("Go back")}</button>
              <button class="danger" onClick={() => save(true)}>
                {t("Replace")}
              </button>
            </div>
          </>
        ) : (
          <>
            <p role="status" class={check?.problems.length ? "team-red small" : "small"}>
              {check &&
                (remark
                  ? worded(remark)
                  : t("{equipment} equipment and {combat} combat cards: ready to play.", {
                      equipment: draft.equipment.length,
                      combat: draft.combat.length,
                    }))}
            </p>
            {problem?.code !== "illegal" || !check?.problems.length ? <Problem error={problem} /> : null}
            <div class="pair">
              <button onClick={() => onChange(null)}>{t("Cancel")}</button>
              <button class="primary" onClick={() => save(false)}>
                {t("Save")}
              </button>
            </div>
          </>
        )}
      </div>
    </>
  );
}

function Start({
  catalogue,
  taken,
  onStart,
}: {
  catalogue: Catalogue;
  taken: string[];
  onStart(draft: NamedDecks): void;
}) {
  const [kind, setKind] = useState(catalogue.species[0]);
  const [theme, setTheme] = useState<string>(CONSTANTS.default_theme);
  if (!kind) return null;
  const first = t(FIRST_NAMES[kind.id]);
  let name = first;
  for (let number = 2; taken.includes(name); number++) name = `${first} ${number}`;
  const cards = catalogue.ready[kind.id]?.[theme] ?? { equipment: [], combat: [] };
  const themes = catalogue.themes.map((each): [string, string] => [each.id, themeName(each.id)]);
  return (
    <>
      <h3>{t("A new pair of decks")}</h3>
      <Choice
        // Translators: above a choice of species. "Species" will do.
        label={t("For the")}
        value={kind}
        choices={catalogue.species.map((each) => [each, speciesName(each.id)])}
        onChange={setKind}
      />
      <Choice label={t("Starting from")} value={theme} choices={[...themes, ["", t("Nothing")]]} onChange={setTheme} />
      <button class="primary" onClick={() => onStart({ name, species: kind.id, ...cards })}>
        {t("Start building")}
      </button>
    </>
  );
}

export function DeckBuilder() {
  const [work, setWork] = useDraft<Work | null>("decks", null);
  const { busy, run } = useAttempt();
  const catalogue = useFetched<Catalogue>("cards");
  const kept = useFetched<DeckList>("decks", `${!work}${busy}`)?.decks;
  const edit = (decks: NamedDecks | null, editing = work?.editing ?? null) => setWork(decks && { decks, editing });
  if (!catalogue || !kept) return <p role="status">{t("Fetching the cards…")}</p>;
  if (work) return <Editor catalogue={catalogue} draft={work.decks} editing={work.editing} onChange={edit} />;
  // A card whose pack was removed is not in the editor's list, so it is dropped here.
  const known = (names: string[]) => names.filter((name) => catalogue.cards.some((card) => card.name === name));
  return (
    <>
      {kept.map(({ name, species, equipment, combat, problems_coded: problems }) => (
        <div key={name} class="panel stack tight">
          <b>
            {name} <small class="gd-kind">{speciesName(species)}</small>
          </b>
          {problems[0] && <p class="team-red small">{worded(problems[0])}</p>}
          <div class="pair">
            <button
              aria-label={t("Edit {name}", { name })}
              onClick={() => edit({ name, species, equipment: known(equipment), combat: known(combat) }, name)}
            >
              {t("Edit")}
            </button>
            <button
              class="danger"
              aria-label={t("Delete {name}", { name })}
              onClick={() =>
                confirm(t("Delete {name}?", { name })) &&
                run(() => api("DELETE", `decks?name=${encodeURIComponent(name)}`))
              }
            >
              {t("Delete")}
            </button>
          </div>
        </div>
      ))}
      <Start catalogue={catalogue} taken={kept.map(({ name }) => name)} onStart={edit} />
    </>
  );
}
