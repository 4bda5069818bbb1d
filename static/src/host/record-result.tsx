/** The form for a table game that was played with real pieces. */
import { useState } from "preact/hooks";
import type { GameInfo } from "../games/registry";
import { postOnce } from "../shared/api";
import { Icon } from "../shared/art";
import { Badge } from "../shared/badge";
import { Form, SheetPrompt, TextField } from "../shared/console/parts";
import { byName, Choice, Picker, Problem, Toggle } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt } from "../shared/hooks";
import { house } from "../shared/house";
import { inContext, plural, t } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import type { PartyView } from "../shared/wire";
import { isolated } from "../shared/words";

/** `guest` is null for someone who is not on the list. */
export interface Person {
  guest: string | null;
  name: string;
}

interface Entry {
  game: string;
  players: Person[];
  teams: boolean;
  /** Places in `players`. */
  winners: number[] | "draw";
}

const UNDECIDED = { teams: false, winners: [] };

const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

export function Who({ person }: { person: Person }) {
  return (
    <>
      <Badge guest={person.guest} />
      <bdi>{person.name}</bdi>
    </>
  );
}

/** A guest by their name or their badge's number, or else someone off the list. */
function personCalled(typed: string, people: Person[]): Person {
  const name = typed.trim();
  const wears = ({ guest }: Person) => guest !== null && String(house.badges[guest]) === name.replace(/^#/, "");
  return people.find((person) => sameName(person.name, name)) ?? people.find(wears) ?? { guest: null, name };
}

interface AddProps {
  people: Person[];
  typed: string;
  onType(text: string): void;
  onAdd(person?: Person): void;
}

function AddPlayer({ people, typed, onType, onAdd }: AddProps) {
  const name = typed.trim();
  const pickable = people.map((person) => ({ ...person, id: person.guest ?? `name ${person.name}` }));
  return (
    <>
      {people.length > 0 && (
        <div class="result-people stack tight">
          {/* The key empties the search box after each pick. */}
          <Picker key={people.length} people={byName(pickable)} onPick={({ guest, name }) => onAdd({ guest, name })} />
        </div>
      )}
      <Form class="row result-name" onSubmit={() => name && onAdd()}>
        <TextField label={people.length ? t("Or type any name") : t("Their name")} value={typed} onChange={onType} />
        <button disabled={!name}>{t("Add")}</button>
      </Form>
    </>
  );
}

function Winners({ game, entry, onChange }: { game: GameInfo; entry: Entry; onChange(part: Partial<Entry>): void }) {
  const winners = entry.winners === "draw" ? [] : entry.winners;
  const pick = (place: number) => {
    const others = winners.filter((winner) => winner !== place);
    if (!entry.teams) onChange({ winners: [place] });
    else onChange({ winners: others.length < winners.length ? others : [...others.slice(-1), place] });
  };
  return (
    <>
      {game.teams && entry.players.length === game.teams.reduce((count, team) => count + team.length, 0) && (
        <Toggle
          label={t("They played in teams")}
          hint={t("Pick both of the winners.")}
          checked={entry.teams}
          onChange={(teams) => onChange({ teams, winners: [] })}
        />
      )}
      <div class="choice result-winners" role="group" aria-label={t("Who won")}>
        {entry.players.map((person, place) => (
          <button key={person.name} aria-pressed={winners.includes(place)} onClick={() => pick(place)}>
            <Who person={person} />
          </button>
        ))}
        {game.constants.can_be_drawn === true && (
          <button aria-pressed={entry.winners === "draw"} onClick={() => onChange({ winners: "draw" })}>
            {t(inContext("nobody won", "A draw"))}
          </button>
        )}
      </div>
    </>
  );
}

interface Props {
  party: PartyView;
  games: [GameInfo, ...GameInfo[]];
  /** People off the list who have played already, so that nobody types a name twice. */
  others: string[];
  onClose(): void;
}

export function RecordResult({ party, games, others, onClose }: Props) {
  const blank: Entry = { game: games[0].id, players: [], ...UNDECIDED };
  const [entry, setEntry, discard] = useDraft(`result.${party.id}`, blank);
  const [typed, setTyped] = useState("");
  const [step, setStep] = useState<"players" | "winners">("players");
  const { busy, problem, run } = useAttempt("inline");
  const change = (part: Partial<Entry>) => setEntry({ ...entry, ...part });
  const game = games.find(({ id }) => id === entry.game) ?? games[0];
  const { players, winners } = entry;
  const [fewest, most] = [Math.min(...game.seats), Math.max(...game.seats)];
  const headCount =
    fewest === most
      ? t(plural("{game} takes {count} player", "{game} takes {count} players"), { game: game.title, count: most })
      : t("{game} takes {fewest} to {most} players", { game: game.title, fewest, most });
  const counts = game.seats.includes(players.length);

  if (step === "winners" && counts) {
    const record = async () => {
      await postOnce("results", {
        game: game.id,
        players: players.map(({ guest, name }) => guest ?? { name }),
        winners: winners === "draw" ? [] : winners,
      });
      discard();
      onClose();
    };
    const decided = winners === "draw" || winners.length === (entry.teams ? game.teams?.[0]?.length : 1);
    return (
      <Sheet title={t("Who won at {game}?", { game: game.title })} onClose={onClose}>
        <Winners game={game} entry={entry} onChange={change} />
        <SheetPrompt>
          <Problem error={problem} />
          <div class="pair">
            <button onClick={() => setStep("players")}>{t("Back")}</button>
            <button class="primary" disabled={busy || !decided} onClick={() => run(record)}>
              {t("Record it")}
            </button>
          </div>
        </SheetPrompt>
      </Sheet>
    );
  }

  const isPlaying = (person: Person) =>
    players.some(({ guest, name }) => (guest && guest === person.guest) || sameName(name, person.name));
  const everyone: Person[] = [
    ...party.guests.map(({ id, name }) => ({ guest: id, name })),
    ...others.map((name) => ({ guest: null, name })),
  ];
  const setPlayers = (changed: Person[]) => change({ players: changed, ...UNDECIDED });
  const add = (person = personCalled(typed, everyone)) => {
    if (!isPlaying(person)) setPlayers([...players, person]);
    setTyped("");
  };
  return (
    <Sheet title={t("Record a result")} tall onClose={onClose}>
      <Choice
        label={t("Game")}
        value={game.id}
        choices={games.map(({ id, title }) => [id, title])}
        onChange={(id) => change({ game: id, ...UNDECIDED })}
      />
      <h3>{t("Who played?")}</h3>
      {players.length > 0 && (
        <ul class="row plain-list result-players" aria-label={t("Who played")}>
          {players.map((person) => (
            <li key={person.name}>
              <button
                aria-label={t("Take out {name}", { name: person.name })}
                onClick={() => setPlayers(players.filter((other) => other !== person))}
              >
                <Who person={person} />
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {players.length < most && (
        <AddPlayer
          people={everyone.filter((person) => !isPlaying(person))}
          typed={typed}
          onType={setTyped}
          onAdd={add}
        />
      )}
      <SheetPrompt>
        {typed.trim() && players.length < most ? (
          <button class="primary" onClick={() => add()}>
            {t("Add {name}", { name: isolated(personCalled(typed, everyone).name) })}
          </button>
        ) : (
          <button class="primary" disabled={!counts} onClick={() => setStep("winners")}>
            {counts ? t("Next: who won") : headCount}
          </button>
        )}
      </SheetPrompt>
    </Sheet>
  );
}
