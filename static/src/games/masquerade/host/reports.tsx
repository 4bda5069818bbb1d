/** Recording a kill or an arrest for someone else. A read-back never says what the report will do. */
import { useEffect, useState } from "preact/hooks";
import { Badge } from "../../../shared/badge";
import { Confirm } from "../../../shared/console/parts";
import { byName, Picker, Toggle } from "../../../shared/controls";
import { inContext, msg, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import { type Arrester, arresters } from "../arresters";
import { actIn, may } from "../round";
import { useToastIfTakenAway } from "../taken-away";
import type { RecordArrest } from "../wire";
import type { InRound } from "./props";

export const ROUND_ENDED = msg("The round ended before you confirmed, so nothing was recorded.");

export type SheetProps = InRound & { onClose(): void };

/** With the standing that the host saw, so that a report which a phone has just made is not counted twice. */
type Person = Arrester;

export function PickPlayer({
  round,
  nameOf,
  title,
  onPick,
  onClose,
}: SheetProps & { title: string; onPick(person: Person): void }) {
  const people = round.public.players
    .filter(({ standing }) => standing !== "out")
    .map(({ id, standing }) => ({
      id,
      standing,
      name: nameOf(id),
      note: standing === "guard" ? t(inContext("at the ball", "Guard")) : undefined,
    }));
  return (
    <Sheet title={title} tall onClose={onClose}>
      <Picker people={byName(people)} onPick={onPick} />
    </Sheet>
  );
}

const named = ({ id, name }: Person) => (
  <>
    <Badge guest={id} />
    <strong>{name}</strong>
  </>
);

const feather = ({ standing }: Person) => (standing === "guard" ? "with" : "without");

const KILLED = {
  with: msg("{name}, wearing a feather, was killed."),
  without: msg("{name}, with no feather, was killed."),
};
const ARRESTED = {
  with: msg("{name}, wearing a feather, was arrested."),
  without: msg("{name}, with no feather, was arrested."),
};
/** By the arrester's feather, and then the target's. */
const ARRESTED_BY = {
  with: {
    with: msg("{arrester}, wearing a feather, arrested {name}, wearing a feather."),
    without: msg("{arrester}, wearing a feather, arrested {name}, with no feather."),
  },
  without: {
    with: msg("{arrester}, with no feather, arrested {name}, wearing a feather."),
    without: msg("{arrester}, with no feather, arrested {name}, with no feather."),
  },
};

export function KillSheet(props: SheetProps) {
  const [victim, setVictim] = useState<Person | null>(null);
  if (!victim) return <PickPlayer {...props} title={t("Who was killed?")} onPick={setVictim} />;
  const work = () => actIn(props.round, { type: "record_kill", victim: victim.id, standing: victim.standing });
  return (
    <Confirm title={t("Is this right?")} yes={t("Record the kill")} work={work} onClose={props.onClose}>
      <p class="read-back">{tx(KILLED[feather(victim)], { name: named(victim) })}</p>
      <p class="muted">{t("This tells the whole room.")}</p>
    </Confirm>
  );
}

function ArrestReadBack({
  round,
  by,
  target,
  trusted = false,
  onClose,
}: SheetProps & { by: Person; target: Person; trusted?: boolean }) {
  const [onTrust, setOnTrust] = useState(trusted);
  const needsWord = by.standing !== "guard" && round.public.options.arrest_check === "confirm";
  const report: RecordArrest = {
    type: "record_arrest",
    by: by.id,
    by_standing: by.standing,
    target: target.id,
    standing: target.standing,
  };
  return (
    <Confirm
      title={t("Is this right?")}
      yes={t("Record the arrest")}
      work={() => actIn(round, { ...report, on_trust: onTrust })}
      onClose={onClose}
    >
      <p class="read-back">
        {tx(ARRESTED_BY[feather(by)][feather(target)], { arrester: named(by), name: named(target) })}
      </p>
      {needsWord && (
        <Toggle
          label={t("Take it on trust")}
          hint={t("For an arrester whose battery is flat.")}
          checked={onTrust}
          onChange={setOnTrust}
        />
      )}
      <p class="muted">
        {needsWord && !onTrust
          ? t("{arrester} confirms it on their phone or at the desk, and then {name}'s card is shown to the room.", {
              arrester: by.name,
              name: target.name,
            })
          : t("At once, {name}'s card is shown to the room.", { name: target.name })}
      </p>
    </Confirm>
  );
}

export function ArrestSheet(props: SheetProps) {
  const [target, setTarget] = useState<Person | null>(null);
  const [by, setBy] = useState<Person | null>(null);
  if (!target) return <PickPlayer {...props} title={t("Who was arrested?")} onPick={setTarget} />;
  if (props.round.public.options.arrest_check === "card_first") {
    const work = () => actIn(props.round, { type: "record_arrest", target: target.id, standing: target.standing });
    return (
      <Confirm title={t("Is this right?")} yes={t("Record the arrest")} work={work} onClose={props.onClose}>
        <p class="read-back">{tx(ARRESTED[feather(target)], { name: named(target) })}</p>
        <p class="muted">
          {t("Their card is shown to the room at once. If a guard made the arrest, say who afterwards.")}
        </p>
      </Confirm>
    );
  }
  if (by) return <ArrestReadBack {...props} by={by} target={target} />;
  return (
    <Sheet title={t("Who arrested them?")} tall onClose={props.onClose}>
      <Picker people={arresters(props.round.public, target.id, props.nameOf)} onPick={(person) => setBy(person)} />
    </Sheet>
  );
}

const CLAIMS = {
  pending: msg("Waiting for {arrester} to confirm the arrest of {name}."),
  denied: msg("{arrester} did not confirm the arrest of {name}, so it was not recorded."),
  lapsed: msg("{arrester} did not answer in time, so the arrest of {name} was not recorded."),
};

/** Arrests that the host reported, and the arrester has not confirmed. */
export function Claims(props: InRound) {
  const { round, nameOf } = props;
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [trusting, setTrusting] = useState<{ by: Person; target: Person } | null>(null);
  useToastIfTakenAway(trusting !== null, t(ROUND_ENDED));
  const claims = round.claims ?? [];
  const pending = claims
    .filter(({ status }) => status === "pending")
    .map(({ target }) => target)
    .join();
  useEffect(() => setDismissed((old) => old.filter((target) => !pending.split(",").includes(target))), [pending]);
  return (
    <>
      <div class="claims stack tight" role="status">
        {claims
          .filter(({ target }) => !dismissed.includes(target))
          .map((claim) => {
            const by = arresters(round.public, claim.target, nameOf).find(({ id }) => id === claim.by);
            const target = arresters(round.public, claim.by, nameOf).find(({ id }) => id === claim.target);
            const text = t(CLAIMS[claim.status], { arrester: nameOf(claim.by), name: nameOf(claim.target) });
            return (
              <div key={claim.target} class="panel lit stack tight">
                <p>{text}</p>
                <div class="pair">
                  {claim.status !== "denied" && by && target && may(round, "record_arrest") && (
                    <button onClick={() => setTrusting({ by, target })}>{t("Take it on trust")}</button>
                  )}
                  {claim.status !== "pending" && (
                    <button onClick={() => setDismissed([...dismissed, claim.target])}>{t("Dismiss")}</button>
                  )}
                </div>
              </div>
            );
          })}
      </div>
      {trusting && <ArrestReadBack {...props} {...trusting} trusted onClose={() => setTrusting(null)} />}
    </>
  );
}
