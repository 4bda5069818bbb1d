/** The board on the TV. */
import { Qr } from "../../shared/controls";
import type { BoardProps } from "../contract";
import { Creature } from "./creature";
import { Picture, Spread } from "./faces";
import { Countdown, Stage } from "./prompt";
import type { Wire } from "./wire";
import { gaps, proposalText } from "./words";

const GROUND_SHOWN = 18;

export function TvBoard(table: BoardProps<Wire>) {
  const { players, ground, chaos, proposal, result, round } = table.public;
  return (
    <div class="gd-tv">
      <div class={`gd-lineup gd-of-${players.length}`}>
        {players.map((player, seat) => (
          <div key={seat}>
            <Creature table={table} seat={seat} />
            <p class="gd-bare">
              {player.species && !player.out && player.missing.length > 0 && `Bare: ${gaps(player).join(", ")}`}
            </p>
          </div>
        ))}
      </div>
      <div class="gd-floor">
        <h2>The Ground</h2>
        {ground.slice(-GROUND_SHOWN).map((card) => (
          <span key={card.id} role="img" aria-label={card.name}>
            <Picture card={card} />
          </span>
        ))}
        <span class="muted">
          {ground.length > GROUND_SHOWN ? `+${ground.length - GROUND_SHOWN}` : !ground.length && "Spotless, so far."}
        </span>
        {round > 0 && <b>Round {round}</b>}
      </div>
      <div class="gd-band">
        <div class={table.public.window ? "gd-stage gd-lit" : "gd-stage"}>
          {proposal ? <p>{proposalText(proposal, table.names)}</p> : <Stage table={table} />}
          {!proposal && !table.public.last_played && !table.public.window && (
            <p>Be the last one standing, and fully dressed.</p>
          )}
          <Countdown table={table} />
        </div>
        {chaos && !result && (
          <>
            <div class="gd-stage gd-chaos-row">
              {chaos.last ? (
                <Spread card={chaos.last} heading={`Chaos: ${chaos.last.name}`} />
              ) : (
                <p>Scan this to unleash chaos on the players.</p>
              )}
            </div>
            <Qr path={`tables/${table.table}/qr.png`} label="The chaos QR code" />
          </>
        )}
      </div>
    </div>
  );
}
