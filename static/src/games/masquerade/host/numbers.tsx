/** A round's numbers, as the host types them. What is typed is never altered: it is taken, or refused. */
import { Problem } from "../../../shared/controls";
import { locale, msg, t } from "../../../shared/i18n";
import type { RoundOptions } from "../wire";

export const NUMBERS = {
  players: { label: msg("Players"), unit: 1 },
  assassins: { label: msg("Assassins"), unit: 1 },
  magistrates: { label: msg("Magistrates"), unit: 1 },
  game_seconds: { label: msg("Round length, in minutes"), unit: 60 },
  opening_seconds: { label: msg("Opening, in seconds"), unit: 1 },
  window_seconds: { label: msg("Extra time after the opening, in seconds"), unit: 1 },
  grace_seconds: { label: msg("Wait for the dying, in seconds"), unit: 1 },
};

export type NumberKey = keyof typeof NUMBERS;
export type Typed = Partial<Record<NumberKey, string>>;

// A comma will do for the point, but not before three digits, where it may mark thousands.
const DECIMAL = /^\d*(\.\d*|,\d{0,2})?$/;

function figureIn(typed: string): number {
  // A Chinese keyboard may type full-width digits.
  const text = typed.normalize("NFKC").trim();
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** Minutes may have a fraction, which is taken to the second. */
function read(key: NumberKey, text: string): number | Error {
  const { unit } = NUMBERS[key];
  const label = t(NUMBERS[key].label);
  const value = unit === 1 ? figureIn(text) : Math.round(figureIn(text) * unit);
  if (Number.isSafeInteger(value) && value >= 1) return value;
  return new Error(
    unit === 1
      ? t("{field}: type a whole number, 1 or more.", { field: label })
      : t("{field}: type a number above 0, such as 20 or 7.5.", { field: label }),
  );
}

/** The numbers that could be read, and why each of the others could not. */
export function readAll(typed: Typed): { numbers: Partial<RoundOptions>; faults: [NumberKey, Error][] } {
  const numbers: Partial<RoundOptions> = {};
  const faults: [NumberKey, Error][] = [];
  for (const [key, text] of Object.entries(typed) as [NumberKey, string][]) {
    const value = read(key, text);
    if (typeof value === "number") numbers[key] = value;
    else faults.push([key, value]);
  }
  return { numbers, faults };
}

interface Props {
  name: NumberKey;
  /** Shown until something is typed. */
  value: number;
  typed?: string;
  onType(text: string): void;
}

export function NumberField({ name, value, typed, onType }: Props) {
  const { unit } = NUMBERS[name];
  const label = t(NUMBERS[name].label);
  const text = typed ?? (value / unit).toLocaleString(locale(), { maximumFractionDigits: 2, useGrouping: false });
  const figure = figureIn(text) || value / unit;
  const result = read(name, text);
  // A field that has been emptied is about to be filled.
  const fault = text && typeof result !== "number" ? result : null;
  return (
    <>
      <div class="number">
        <span aria-hidden="true">{label}</span>
        <div>
          <button
            data-repeats
            aria-label={t("{field}: one less", { field: label })}
            onClick={() => onType(String(Math.max(1, Math.ceil(figure) - 1)))}
          >
            −
          </button>
          <input
            aria-label={label}
            aria-invalid={fault !== null}
            inputMode={unit === 1 ? "numeric" : "decimal"}
            value={text}
            onInput={(event) => onType(event.currentTarget.value)}
          />
          <button
            data-repeats
            aria-label={t("{field}: one more", { field: label })}
            onClick={() => onType(String(Math.floor(figure) + 1))}
          >
            +
          </button>
        </div>
      </div>
      <Problem error={fault} />
    </>
  );
}
