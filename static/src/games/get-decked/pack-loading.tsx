/** Sending a pack, and showing what the server says about it. */
import { useEffect, useRef } from "preact/hooks";
import { api, type ApiError } from "../../shared/api";
import { Problem } from "../../shared/controls";
import { plural, t } from "../../shared/i18n";
import type { PackPreview, PackProblem, PackSummary, Remark } from "./wire";

export const address = (name: string) => `packs?name=${encodeURIComponent(name)}`;

export const load = (name: string, data: Blob) => api("POST", address(name), data);

export const preview = (name: string, data: Blob) => api<PackPreview>("POST", `${address(name)}&preview=1`, data);

export function sizeOf({ cards: count, by_agreement: agreed }: Pick<PackSummary, "cards" | "by_agreement">): string {
  const cards = t(plural("{count} card", "{count} cards"), { count });
  if (!agreed) return cards;
  // Translators: {cards} is such as "12 cards". {count} of them have rules that the players apply themselves.
  const both = plural("{cards}, {count} carried out by agreement", "{cards}, {count} carried out by agreement");
  return t(both, { cards, count: agreed });
}

export const notesLabel = (count: number) => t(plural("{count} note", "{count} notes"), { count });

export function Remarks({ remarks }: { remarks: (Remark & Partial<PackProblem>)[] }) {
  return (
    <ul class="plain-list stack tight small">
      {remarks.map(({ line, card, message, mended }, place) => (
        <li key={place}>
          <b>
            {card ? t("Line {line}, {card}:", { line: String(line), card }) : t("Line {line}:", { line: String(line) })}
          </b>{" "}
          {message}
          {mended && (
            <>
              {" "}
              {t("Write it like this:")}
              <pre class="gd-mended">{mended}</pre>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Refused({ error }: { error: ApiError | null }) {
  const problems = error?.details.problems as PackProblem[] | undefined;
  const box = useRef<HTMLDivElement>(null);
  // On a phone it would appear below the fold.
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [error]);
  if (!problems) return <Problem error={error} />;
  return (
    <div ref={box} class="problem stack tight" role="alert">
      <p>{t("The pack was not loaded. Fix this, then try again:")}</p>
      <Remarks remarks={problems} />
    </div>
  );
}
