/** The board on a phone. */
import { useEffect, useState } from "preact/hooks";
import { Qr } from "../../shared/controls";
import { inContext, plural, t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Sheet } from "../../shared/sheet";
import { sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { CardSheet, usesOf } from "./card-sheet";
import { Choose } from "./choose";
import { Creature, CreatureSheet } from "./creature";
import { Line, Spread } from "./faces";
import { gaps } from "./names";
import { Now, type Task } from "./now";
import { offered } from "./offers";
import { ProposeSheet } from "./proposals";
import type { CardView, PassOffer, Wire } from "./wire";

type Open = { card: number } | { seat: number } | Task | "chaos" | null;

function Cards({
  table,
  title,
  cards,
  onTap,
}: {
  table: BoardProps<Wire>;
  title: string;
  cards: CardView[];
  onTap(card: CardView): void;
}) {
  if (!cards.length) return null;
  return (
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      {cards.map((card) => {
        const usable = usesOf(table, card).length > 0;
        return (
          <button key={card.id} class={usable ? "gd-row gd-lit" : "gd-row"} onClick={() => onTap(card)}>
            <Line card={card}>
              {Boolean(table.private?.hints[card.id]?.needed.length) && (
                <small class="gd-tag gd-good">{t(inContext("gear for an empty slot", "Needed"))}</small>
              )}
              {usable && <span class="spoken"> {t("Can be used now.")} </span>}
            </Line>
          </button>
        );
      })}
    </section>
  );
}

function DiscardSheet({ table, pass, onClose }: { table: BoardProps<Wire>; pass: PassOffer; onClose(): void }) {
  const [picked, setPicked] = useState<number[]>([]);
  const hand = table.private?.hand ?? [];
  const discard = picked.filter((id) => hand.some((card) => card.id === id));
  return (
    <Sheet title={t("Discard which cards?")} onClose={onClose}>
      {hand.map((card) => (
        <label key={card.id} class="toggle">
          <input
            type="checkbox"
            checked={picked.includes(card.id)}
            onChange={(event) =>
              setPicked(event.currentTarget.checked ? [...picked, card.id] : picked.filter((id) => id !== card.id))
            }
          />
          <Line card={card}>
            {Boolean(table.private?.hints[card.id]?.needed.length) && (
              <small class="gd-tag gd-good">{t(inContext("gear for an empty slot", "Needed"))}</small>
            )}
          </Line>
        </label>
      ))}
      <div class="sheet-foot stack tight">
        <button class="primary" onClick={async () => (await table.send({ ...pass, discard })) && onClose()}>
          {t(plural("Discard {count} card and end turn", "Discard {count} cards and end turn"), {
            count: discard.length,
          })}
        </button>
      </div>
    </Sheet>
  );
}

export function PhoneBoard(table: BoardProps<Wire>) {
  const { players, ground, menu, chaos, result, round } = table.public;
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  // A sheet that closes itself once its move is answered must not take with it a search that the move began.
  const closeCard = () => setOpen((now) => (now === "search" ? now : null));
  // On a shared device, one player's sheet must not be left open for the next.
  useEffect(close, [table.seat]);
  useEffect(() => void scrollTo(0, 0), [table.public.phase]);
  // The focus goes to the prompt, since a screen reader would read a card of the hand aloud.
  const board = useKeyboardPlace<HTMLDivElement>([".gd-prompt.gd-lit"]);
  const [pass] = offered(table, "pass");
  const searching = offered(table, "pick").length > 0;
  useEffect(() => void (searching && setOpen("search")), [searching, table.seat]);
  if (
    (open === "discard" && !pass) ||
    (open === "search" && !searching) ||
    (open === "answer" && !offered(table, "respond").length)
  )
    close();
  if (menu && offered(table, "choose").length) return <Choose key={table.seat} table={table} menu={menu} />;

  const me = table.seat === null ? undefined : players[table.seat];
  const seats = players.map((_, offset) => ((table.seat ?? 0) + offset) % players.length);
  const hand = result || me?.out ? [] : (table.private?.hand ?? []);
  const weapons =
    me && !me.out && !result ? [...me.natural, ...me.worn.filter((piece) => piece.category === "weapon")] : [];
  const search = table.private?.search ?? [];
  const show = (card: CardView) => setOpen({ card: card.id });
  const pick = (card: CardView) => usesOf(table, card).forEach((action) => table.send(action));
  const detail = typeof open === "object" ? open : null;
  const shown = detail && "card" in detail && [...hand, ...weapons, ...ground].find((card) => card.id === detail.card);
  const mayPropose = me && !me.resigned && !menu && !result;
  return (
    <div ref={board} class="gd-phone" aria-busy={table.busy}>
      <div class={`gd-arena gd-of-${players.length}`}>
        {seats.map((seat) => (
          <button key={seat} onClick={() => setOpen({ seat })}>
            <Creature table={table} seat={seat} />
          </button>
        ))}
      </div>
      {me && !me.out && !menu && me.missing.length > 0 && (
        <p class="gd-gaps">
          <span>{t("Still bare:")} </span>
          {gaps(me).map((gap) => (
            <small key={gap}>{gap} </small>
          ))}
        </p>
      )}
      <Cards table={table} title={t("Your hand")} cards={hand} onTap={show} />
      <Cards table={table} title={t("Your weapons")} cards={weapons} onTap={show} />
      <Cards table={table} title={t("On the Ground")} cards={result ? [] : ground} onTap={show} />
      {chaos && !menu && !result && (
        <button class="gd-row gd-chaos-row" onClick={() => setOpen("chaos")}>
          {chaos.last ? <Line card={chaos.last} /> : t("Chaos is brewing. Show its QR code")}
        </button>
      )}
      {mayPropose && (
        <p class="gd-foot muted small">
          {t("Round {round}", { round })}
          <button class="quiet" onClick={() => setOpen("propose")}>
            {t("Make a proposal")}
          </button>
        </p>
      )}
      {!menu && !result && <Now table={table} onOpen={setOpen} />}

      {open === "search" && (
        <Sheet title={t("Search the pile")} onClose={close}>
          <Cards table={table} title={t("Take one")} cards={search} onTap={pick} />
        </Sheet>
      )}
      {open === "answer" && (
        <Sheet title={t(inContext("with a card", "Answer"))} onClose={close}>
          <Cards
            table={table}
            title={t("Play one")}
            cards={hand.filter((card) => usesOf(table, card).length)}
            onTap={pick}
          />
        </Sheet>
      )}
      {shown && <CardSheet table={table} card={shown} onClose={closeCard} />}
      {detail && "seat" in detail && <CreatureSheet table={table} seat={detail.seat} onClose={close} />}
      {open === "discard" && pass && <DiscardSheet table={table} pass={pass} onClose={close} />}
      {open === "propose" && <ProposeSheet table={table} onClose={close} />}
      {open === "chaos" && chaos && (
        <Sheet title={t("Chaos")} onClose={close}>
          {chaos.last && <Spread card={chaos.last} heading={chaos.last.name} />}
          <p class="centred">
            <Qr path={`tables/${table.table}/qr.png`} label={t("The chaos QR code")} />
          </p>
          <p>
            {sentences(
              t("Anyone who scans this can turn up one more chaos card each round."),
              t(plural("{count} card left.", "{count} cards left."), { count: chaos.left }),
            )}
          </p>
        </Sheet>
      )}
    </div>
  );
}
