/** Form controls, styled in controls.css. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { apiBlob } from "./api";
import { Badge } from "./badge";
import { house } from "./house";
import { locale, t } from "./i18n";

const SEARCH_FROM = 8;

export function Toggle(props: {
  label: ComponentChildren;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  );
}

export function Choice<T>(props: { label: string; value: T; choices: [T, string][]; onChange(value: T): void }) {
  return (
    <div class="field" role="group" aria-label={props.label}>
      <span aria-hidden="true">{props.label}</span>
      <div class="choice">
        {props.choices.map(([value, text]) => (
          <button
            key={String(value)}
            type="button"
            aria-pressed={value === props.value}
            onClick={() => props.onChange(value)}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Problem({ error }: { error: { message: string } | null }) {
  return (
    error && (
      <p class="problem" role="alert">
        {error.message}
      </p>
    )
  );
}

/** For whatever is held down. An iPhone's long press brings up its magnifier unless the touch is claimed. */
export const noLongPressMenu = {
  onContextMenu: (event: Event) => event.preventDefault(),
  onTouchStart: (event: Event) => event.cancelable && event.preventDefault(),
};

export interface Pickable {
  id: string;
  name: string;
  note?: string;
}

// An iPhone types a curly apostrophe for a straight one.
const folded = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'‘’]/g, "")
    .toLowerCase();

export function byName<T extends { name: string }>(people: T[]): T[] {
  return [...people].sort((a, b) => a.name.localeCompare(b.name, locale(), { numeric: true }));
}

/**
 * A list of people in the order given, with a search box once it is long. It finds a name or a badge's number.
 * With `picked`, several can be chosen.
 */
export function Picker<T extends Pickable>(props: { people: T[]; picked?: string[]; onPick(person: T): void }) {
  const { people, picked, onPick } = props;
  const [search, setSearch] = useState("");
  const wanted = folded(search.trim());
  const wears = (person: T) => String(house.badges[person.id]) === wanted.replace(/^#/, "");
  const found = [
    ...people.filter(wears),
    ...people.filter((each) => !wears(each) && folded(each.name).includes(wanted)),
  ];
  return (
    <>
      {(people.length >= SEARCH_FROM || search) && (
        <input
          type="search"
          aria-label={t("Search names")}
          placeholder={t("Name or badge number")}
          autocomplete="off"
          autoCorrect="off"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="picker plain-list stack tight">
        {found.map((person) => (
          <li key={person.id}>
            <button aria-pressed={picked?.includes(person.id)} onClick={() => onPick(person)}>
              <Badge guest={person.id} />
              <bdi>{person.name}</bdi>
              {person.note && <small>{person.note}</small>}
            </button>
          </li>
        ))}
      </ul>
      {!found.length && (
        <p class="muted">{t(search ? "No name or number matches that." : "There is nobody to pick.")}</p>
      )}
    </>
  );
}

/** A QR code from the API. It is fetched again when `version` changes, or until it arrives. */
export function Qr({ path, label, version }: { path: string; label: string; version?: unknown }) {
  const [source, setSource] = useState<string | null>(null);
  useEffect(() => {
    let url = "";
    let retry = 0;
    let wanted = true;
    const load = () =>
      apiBlob(path).then(
        (image) => wanted && setSource((url = URL.createObjectURL(image))),
        () => wanted && (retry = setTimeout(load, 3000)),
      );
    setSource(null);
    load();
    return () => {
      wanted = false;
      clearTimeout(retry);
      URL.revokeObjectURL(url);
    };
  }, [path, version]);
  return source ? <img class="qr" src={source} alt={label} /> : <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
}
