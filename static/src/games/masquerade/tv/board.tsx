/** Who stands where: the tally of aces and jacks, the guards, the fallen and the cards on show. */
import type { ComponentChildren } from "preact";
import { Feather, Icon } from "../../../shared/art";
import { Badge } from "../../../shared/badge";
import { house } from "../../../shared/house";
import { plural, t, tx } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { OneLine } from "../../../shared/tv/shrink";
import type { NameOf } from "../../../shared/words";
import { RoleCard, ROLES, roleWords } from "../roles";
import type { BallProps } from "../round";
import type { Ball, PlayerView } from "../wire";
import { playersIn } from "../words";
import { FlipCard } from "./flip-card";

const FEW_OUT = 2;

export const isOnBoard = ({ standing, card }: PlayerView) =>
  standing === "out" && (card === "assassin" || card === "magistrate");

function latestFirst(ball: Ball): PlayerView[] {
  const last = new Map<string, number>();
  ball.log.forEach((entry, place) => playersIn(entry).forEach((id) => last.set(id, place)));
  return [...ball.players].sort((a, b) => (last.get(b.id) ?? -1) - (last.get(a.id) ?? -1));
}

function Names({ players, nameOf, max }: { players: PlayerView[]; nameOf: NameOf; max: number }) {
  return (
    <Fit max={max} min={1.1} class="names">
      {players.map(({ id }) => (
        <li key={id}>
          <Badge guest={id} />
          {nameOf(id)}
        </li>
      ))}
    </Fit>
  );
}

export function TallyBoard({ ball, nameOf, nameless }: BallProps & { nameless?: boolean }) {
  const caught = nameless ? [] : latestFirst(ball).filter(isOnBoard);
  const crowded = caught.length > 0 && Math.max(ball.tally.assassin.out, ball.tally.magistrate.out) > FEW_OUT;
  return (
    <div class="tally-board">
      {(["assassin", "magistrate"] as const).map((role) => {
        const { dealt, out } = ball.tally[role];
        return (
          <section key={role} class={`plaque tally-${role}`} aria-label={roleWords(role).plural}>
            <h2 class={`team-${ROLES[role].team}`}>
              <OneLine>{roleWords(role).plural}</OneLine>
            </h2>
            <p class="tally-count">
              <OneLine>
                {tx(plural("<b>{count}</b> of {dealt} out", "<b>{count}</b> of {dealt} out"), { count: out, dealt })}
              </OneLine>
            </p>
            <div class={crowded ? "fan many-out" : "fan"} aria-hidden="true">
              {Array.from({ length: dealt }, (_, place) => (
                <span key={place}>{place < out ? <FlipCard role={role} /> : <RoleCard role={null} />}</span>
              ))}
            </div>
            {out ? (
              caught.length > 0 && (
                <Names players={caught.filter(({ card }) => card === role)} nameOf={nameOf} max={1.7} />
              )
            ) : (
              <p class="roll-empty">{role === "assassin" ? t("All at large") : t("All alive")}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}

function Roll(props: { title: string; icon: ComponentChildren; empty: string; players: PlayerView[]; nameOf: NameOf }) {
  return (
    <section class="roll" aria-label={props.title}>
      <h2 class="ruled">
        {props.icon} <OneLine>{props.title}</OneLine> {props.players.length > 0 && <b>{props.players.length}</b>}
      </h2>
      {props.players.length ? (
        <Names players={props.players} nameOf={props.nameOf} max={1.9} />
      ) : (
        <p class="roll-empty">{props.empty}</p>
      )}
    </section>
  );
}

export function Rolls({ ball, nameOf }: BallProps) {
  const players = latestFirst(ball);
  const standing = (wanted: PlayerView["standing"]) => players.filter((player) => player.standing === wanted);
  return (
    <div class="rolls">
      <Roll
        title={t("Guards")}
        icon={<Feather />}
        empty={t("No feathers yet")}
        players={standing("guard")}
        nameOf={nameOf}
      />
      <Roll
        title={t("The fallen")}
        icon={<Icon name={house.family ? "wand" : "dagger"} />}
        empty={t("Nobody, so far")}
        players={standing("out")}
        nameOf={nameOf}
      />
    </div>
  );
}

/** Without `only`, it has every card that is face up but not on the board, or in the announcement (`except`). */
export function OnShow({ ball, nameOf, except, only }: BallProps & { except?: string; only?: string[] }) {
  const shown = latestFirst(ball).filter(
    (player) => player.card && (only ? only.includes(player.id) : !isOnBoard(player) && player.id !== except),
  );
  if (!shown.length) return null;
  return (
    <section class="on-show" aria-label={t("Cards on show")}>
      <h2>{t("On show")}</h2>
      <Fit max={1.6} min={1.15} class="holders">
        {shown.map(({ id, card }) => (
          <li key={id}>
            <RoleCard role={card} />
            <span>
              <Badge guest={id} />
              {nameOf(id)}
              <small aria-hidden="true">{card && roleWords(card).name}</small>
            </span>
          </li>
        ))}
      </Fit>
    </section>
  );
}
