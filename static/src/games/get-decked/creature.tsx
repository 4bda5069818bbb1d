/** A player as the whole table sees them. */
import { useRef } from "preact/hooks";
import { inContext, type Message, plural, t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { listed, sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Doll } from "./doll";
import { Line } from "./faces";
import { defences, elementName, gaps, hindrances, slotName, speciesName } from "./names";
import type { PlayerView, Wire } from "./wire";

const DECKS: [string, Message<"count">][] = [
  ["equipment", plural("{count} in the equipment deck.", "{count} in the equipment deck.")],
  ["combat", plural("{count} in the combat deck.", "{count} in the combat deck.")],
  ["shuffled", plural("{count} in the shuffled deck.", "{count} in the shuffled deck.")],
];

const lifeOf = ({ life }: PlayerView) => t(plural("{count} life", "{count} life"), { count: life });

function piles({ hand, hand_limit: limit, decks, discard }: PlayerView): string {
  return sentences(
    t(plural("{count} card in hand (limit {limit}).", "{count} cards in hand (limit {limit})."), {
      count: hand,
      limit,
    }),
    ...DECKS.map(([deck, message]) => deck in decks && t(message, { count: decks[deck] ?? 0 })),
    t(plural("{count} discarded.", "{count} discarded."), { count: discard }),
  );
}

/** The change of life that has just happened, floating off the doll. */
function Ouch({ table, seat }: { table: BoardProps<Wire>; seat: number }) {
  const { log } = table.public;
  const seen = useRef(log[log.length - 1]?.id ?? 0);
  const last = log.filter((event) => (event.kind === "hit" || event.kind === "life") && event.seat === seat).pop();
  if (!last || last.id <= seen.current) return null;
  const change = last.kind === "hit" ? -last.amount : last.kind === "life" ? last.change : 0;
  // Translators: a laugh at a hit that did no damage; 5 letters at most.
  const unhurt = t("Ha!");
  return (
    <span key={last.id} class={change < 0 ? "gd-ouch" : "gd-ouch gd-good"} aria-hidden="true">
      {change > 0 ? `+${change}` : change < 0 ? `−${-change}` : unhurt}
    </span>
  );
}

export function Creature({ table, seat }: { table: BoardProps<Wire>; seat: number }) {
  const { players, turn, result } = table.public;
  const player = players[seat] as PlayerView;
  const lit = result ? result.winners.includes(seat) : turn?.seat === seat;
  const dressed = player.required - player.missing.length;
  return (
    <span class={`gd-creature ${lit ? "gd-lit" : ""} ${player.out ? "gd-out" : ""}`}>
      <bdi class="gd-name">{table.labels[seat]}</bdi>
      <span class="gd-figure">
        {player.species && (
          <Doll species={player.species} worn={player.worn} missing={player.out ? [] : player.missing} />
        )}
        <Ouch table={table} seat={seat} />
      </span>
      {player.out || !player.species ? (
        <span class="gd-stats">
          {player.resigned ? t("Resigned") : player.out ? t(inContext("of the game", "Out")) : t("Choosing…")}
        </span>
      ) : (
        <span class="gd-stats">
          <b class="gd-life">
            <span aria-hidden="true">♥&#xfe0e;{player.life}</span>
            <span class="spoken">{lifeOf(player)},</span>
          </b>{" "}
          <span class={player.missing.length ? "gd-dressed" : "gd-dressed gd-good"}>
            {player.missing.length
              ? t("{dressed}/{required} dressed", { dressed, required: player.required })
              : t("Fully dressed")}
          </span>{" "}
          <small class="gd-conditions">
            {defences(player).join(" · ")}{" "}
            {hindrances(player).map((text) => (
              <b key={text} class="gd-hindrance">
                {text}
              </b>
            ))}
          </small>
        </span>
      )}
    </span>
  );
}

export function CreatureSheet({ table, seat, onClose }: { table: BoardProps<Wire>; seat: number; onClose(): void }) {
  const player = table.public.players[seat] as PlayerView;
  const name = table.names[seat] ?? "";
  const resists = player.resists.map((what) => (what === "magic" ? t("magic") : elementName(what)));
  const title = player.species ? t("{name} ({species})", { name, species: speciesName(player.species) }) : name;
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="gd-portrait">
        {player.species && <Doll species={player.species} worn={player.worn} missing={player.missing} />}
      </div>
      <p>{[lifeOf(player), ...defences(player), ...hindrances(player)].join(" · ")}</p>
      <p>
        {sentences(
          t("Element: {element}.", { element: elementName(player.element) }),
          resists.length > 0 && t("Resists: {elements}.", { elements: listed(resists) }),
          player.missing.length ? t("Still bare: {slots}.", { slots: listed(gaps(player)) }) : t("Fully dressed."),
        )}
      </p>
      <p class="muted small">{piles(player)}</p>
      <ul class="plain-list stack tight">
        {player.natural.map((card) => (
          <li key={card.id}>
            <Line card={card} />
          </li>
        ))}
        {player.worn.map((piece) => (
          <li key={piece.id}>
            <Line card={piece}>
              <small class="gd-tag">
                {piece.potency < 1
                  ? t("{slot}, {percent}% potency", { slot: slotName(piece.slot), percent: piece.potency * 100 })
                  : slotName(piece.slot)}
              </small>
            </Line>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
