/** Choosing the players of the next round. */
import type { ComponentChildren } from "preact";
import { Badge } from "../../../shared/badge";
import { Opens } from "../../../shared/console/parts";
import { byName, Choice, Toggle } from "../../../shared/controls";
import { type Message, msg, plural, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import { listed, sentences } from "../../../shared/words";
import type { BetweenRounds } from "./props";

const MAX_NAMED = 4;

/** For a few guests, who are named, and for more, who are counted. */
type Naming = [few: Message<"names" | "count">, many: Message<"count">];

const NOW_HERE: Naming = [
  plural("Also deal in {names}, now here", "Also deal in {names}, now here"),
  plural("Also deal in {count} guest, now here", "Also deal in {count} guests, now here"),
];
const PHONELESS: Naming = [
  msg("Also deal in {names}, with no phone"),
  plural("Also deal in {count} guest, with no phone", "Also deal in {count} guests, with no phone"),
];
const SITTING_OUT: Naming = [
  plural("Sitting out: {names}.", "Sitting out: {names}."),
  plural("Sitting out: {count} guest.", "Sitting out: {count} guests."),
];
const UNSEEN: Naming = [
  plural(
    "In, with no phone seen: {names}. They can use the desk.",
    "In, with no phone seen: {names}. They can use the desk.",
  ),
  plural(
    "In, with no phone seen: {count} guest. They can use the desk.",
    "In, with no phone seen: {count} guests. They can use the desk.",
  ),
];

/** A group that follows the party as it changes, and the host's exceptions to it. */
export interface Chosen {
  group: "arrived" | "everyone" | "last";
  except: Record<string, boolean>;
}

export function playersOf({ party, round }: BetweenRounds, { group, except }: Chosen): string[] {
  const left = round?.public.log.map((entry) => entry.kind === "leave" && entry.player) ?? [];
  const stayed = round?.public.players.map(({ id }) => id).filter((id) => !left.includes(id)) ?? [];
  const everyone = party.guests.map(({ id }) => id);
  const members = new Set({ arrived: party.arrived, everyone, last: stayed }[group]);
  return everyone.filter((id) => except[id] ?? members.has(id));
}

export function WhoIsIn({
  chosen,
  onChange,
  ...props
}: BetweenRounds & { chosen: Chosen; onChange(chosen: Chosen): void }) {
  const { me, party, round, nameOf } = props;
  const players = new Set(playersOf(props, chosen));
  const set = (ids: string[], playing: boolean) =>
    onChange({ ...chosen, except: Object.assign({}, chosen.except, ...ids.map((id) => ({ [id]: playing }))) });
  const groups: [Chosen["group"], string][] = [
    ["arrived", t("Arrived ({count})", { count: party.arrived.length })],
    ["everyone", t("Everyone ({count})", { count: party.guests.length })],
  ];
  if (round?.public.options.cards === "phones") groups.unshift(["last", t("As before")]);

  const naming = (ids: string[], [few, many]: Naming) =>
    t(ids.length > MAX_NAMED ? many : few, { names: listed(ids.map(nameOf)), count: ids.length });
  const out = party.guests.map(({ id }) => id).filter((id) => !players.has(id));
  const played = new Set(round?.public.players.map(({ id }) => id));
  const waiting = out.filter((id) => party.arrived.includes(id) && !played.has(id) && !(id in chosen.except));
  const phoneless = out.filter((id) => me.no_phone.includes(id) && !waiting.includes(id) && !(id in chosen.except));
  const absent = [...players].filter((id) => !party.arrived.includes(id));
  const nobles = me.noble_only.filter((id) => players.has(id)).length;
  return (
    <>
      <Choice
        // Translators: who plays in the next round.
        label={t("Who is in")}
        value={chosen.group}
        choices={groups}
        onChange={(group) => onChange({ group, except: {} })}
      />
      {waiting.length > 0 && <button onClick={() => set(waiting, true)}>{naming(waiting, NOW_HERE)}</button>}
      {phoneless.length > 0 && <button onClick={() => set(phoneless, true)}>{naming(phoneless, PHONELESS)}</button>}
      <div class="row">
        <p class="grow muted small">
          {sentences(
            out.length > 0 && naming(out, SITTING_OUT),
            absent.length > 0 && naming(absent, UNSEEN),
            !out.length && !absent.length && players.size > 0 && t("Everyone on the list is in."),
          )}
        </p>
        <Opens label={t("Pick by name")} disabled={!party.guests.length}>
          {(close) => (
            <Sheet title={t("Who is in?")} onClose={close}>
              <div>
                {byName(party.guests).map(({ id }) => (
                  <Toggle
                    key={id}
                    label={
                      <>
                        <Badge guest={id} />
                        {nameOf(id)}
                      </>
                    }
                    hint={party.arrived.includes(id) ? undefined : t("No phone seen")}
                    checked={players.has(id)}
                    onChange={(playing) => set([id], playing)}
                  />
                ))}
              </div>
              <div class="sheet-foot stack">
                <button class="primary" onClick={close}>
                  {t(plural("Done: {count} player", "Done: {count} players"), { count: players.size })}
                </button>
              </div>
            </Sheet>
          )}
        </Opens>
      </div>
      {nobles > 0 && (
        <p class="muted small">
          {t(
            plural(
              "{count} guest is noble only. If you are playing, knowing who gives you a hint.",
              "{count} guests are noble only. If you are playing, knowing who gives you a hint.",
            ),
            { count: nobles },
          )}
        </p>
      )}
      {!me.referees.length && party.guests.length > 0 && (
        <p class="muted small">
          {tx(
            "Playing too? Tap your name under <a>Guests</a> and tick Referee, to run the round from your own phone.",
            { a: (words: ComponentChildren) => <a href="#guests">{words}</a> },
          )}
        </p>
      )}
    </>
  );
}
