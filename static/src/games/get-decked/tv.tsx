/** The board on the TV. */
import { Qr } from "../../shared/controls";
import { t } from "../../shared/i18n";
import { Fit } from "../../shared/tv/fit";
import { listed } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Creature } from "./creature";
import { Picture } from "./faces";
import { gaps, textOf } from "./names";
import { beingAnswered, Countdown, lastPlayed, leftToAgreement, type Staged } from "./stage";
import type { Wire } from "./wire";
import { proposalText } from "./words";

const GROUND_SHOWN = 18;

/** Each word, or 20 letters of a text with no spaces, is an item, so that the longest texts can be shown a page at a time. */
const words = (text: string, kind: string) =>
  (text.match(/\S{1,20}\s*/gu) ?? []).map((word, place) => (
    <span key={`${kind}${place}`} class={kind}>
      {word}
    </span>
  ));

function WholeCard({ card, heading, wide }: Staged & { wide: boolean }) {
  return (
    <div class="gd-whole">
      <Picture card={card} />
      <Fit as="div" max={wide ? 1.35 : 1} min={wide ? 0.95 : 0.8}>
        {words(heading, "gd-heading")}
        <div />
        {words(textOf(card), "")}
        <div />
        {words(card.flavor_text, "gd-flavour")}
      </Fit>
    </div>
  );
}

export function TvBoard(table: BoardProps<Wire>) {
  const { players, ground, chaos, proposal, result, round } = table.public;
  const agreeing = leftToAgreement(table);
  // A chaos card has a place of its own.
  const staged = beingAnswered(table) ?? (agreeing?.card.deck === "chaos" ? null : agreeing) ?? lastPlayed(table);
  return (
    <div class="gd-tv">
      <div class={`gd-lineup gd-of-${players.length}`}>
        {players.map((player, seat) => (
          <div key={seat}>
            <Creature table={table} seat={seat} />
            <Fit as="div" class="gd-bare" max={0.92} min={0.7}>
              <p>
                {player.species &&
                  !player.out &&
                  player.missing.length > 0 &&
                  t("Bare: {slots}", { slots: listed(gaps(player), "commas") })}
              </p>
            </Fit>
          </div>
        ))}
      </div>
      <div class="gd-floor">
        <h2>{t("The Ground")}</h2>
        {ground.slice(-GROUND_SHOWN).map((card) => (
          <span key={card.id} role="img" aria-label={card.name}>
            <Picture card={card} />
          </span>
        ))}
        <span class="muted">
          {ground.length > GROUND_SHOWN ? `+${ground.length - GROUND_SHOWN}` : !ground.length && t("Spotless, so far.")}
        </span>
        {round > 0 && <b>{t("Round {round}", { round })}</b>}
      </div>
      <div class="gd-band">
        <div class={table.public.window ? "gd-stage gd-lit" : "gd-stage"}>
          {proposal ? (
            <p>{proposalText(proposal, table.names)}</p>
          ) : (
            staged && <WholeCard {...staged} wide={!chaos || Boolean(result)} />
          )}
          {!proposal && !staged && <p>{t("Be the last one standing, and fully dressed.")}</p>}
          <Countdown table={table} />
        </div>
        {chaos && !result && (
          <>
            <div class="gd-stage gd-chaos-row">
              {chaos.last ? (
                <WholeCard card={chaos.last} heading={t("Chaos: {card}", { card: chaos.last.name })} wide={false} />
              ) : (
                <p>{t("Scan this to unleash chaos on the players.")}</p>
              )}
            </div>
            <Qr path={`tables/${table.table}/qr.png`} label={t("The chaos QR code")} />
          </>
        )}
      </div>
    </div>
  );
}
