/** The host's own rows and columns, with what was taken highlighted, and a choice of use above each column. */
import { useState } from "preact/hooks";
import { inContext, plural, t } from "../../shared/i18n";
import type { ListCandidate, ListPlan, ListPreview, NameColumns } from "../../shared/wire";

const FIRST_ROWS = 60;

function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** A number means part of the name that starts in that column. */
type Use = "" | "name" | "guests" | "reply" | "language" | "spare" | `${number}`;

function roleOf(column: number, { people = [], reply, language }: ListPlan): Use {
  if (column === reply || people.some((person) => person.reply === column)) return "reply";
  if (column === language || people.some((person) => person.language === column)) return "language";
  const person = people.find(({ columns }) => columns.includes(column));
  if (!person) return people.some(({ otherwise }) => otherwise?.includes(column)) ? "spare" : "";
  const [first = column] = person.columns;
  return first !== column ? `${first}` : person.several ? "guests" : "name";
}

function withUse(plan: ListPlan, column: number, use: Use): ListPlan {
  const others = (columns: number[] = []) => columns.filter((each) => each !== column);
  const isHead = (person: NameColumns) => person.columns[0] === column;
  const stays = use === "name" || use === "guests";
  const people = (plan.people ?? [])
    .map(({ reply, language, ...person }): NameColumns => {
      const kept = {
        ...person,
        ...(reply !== column && { reply }),
        ...(language !== column && { language }),
        otherwise: others(person.otherwise),
      };
      if (stays && isHead(person)) return { ...kept, several: use === "guests" };
      const columns = others(person.columns);
      return { ...kept, columns: use === `${person.columns[0]}` ? [...columns, column] : columns };
    })
    .filter(({ columns }) => columns.length);
  if (stays && !people.some(isHead)) people.push({ columns: [column], several: use === "guests" });
  const columnOf = (role: "reply" | "language") => (use === role ? column : plan[role] === column ? null : plan[role]);
  return { ...plan, people, reply: columnOf("reply"), language: columnOf("language") };
}

interface Props {
  sheet: ListPreview;
  taken: ListCandidate[];
  onPlan(plan: ListPlan): void;
}

function UseChoice({ sheet: { plan }, column, onPlan }: Props & { column: number }) {
  const use = roleOf(column, plan);
  const heads = (plan.people ?? []).map(({ columns: [first = 0] }) => first).filter((first) => first !== column);
  return (
    <select
      aria-label={t("Column {letter} holds", { letter: letterOf(column) })}
      class={use ? "in-use" : ""}
      value={use}
      onChange={(event) => onPlan(withUse(plan, column, event.currentTarget.value as Use))}
    >
      <option value="">{t(inContext("column", "Not used"))}</option>
      <option value="name">{t("Name")}</option>
      {heads.map((first) => (
        <option key={first} value={first}>
          {t("Part of name {letter}", { letter: letterOf(first) })}
        </option>
      ))}
      <option value="guests">{t("Further guests")}</option>
      <option value="reply">{t(inContext("to an invitation", "Reply"))}</option>
      <option value="language">{t("Language")}</option>
      {use === "spare" && <option value="spare">{t("Name, if missing")}</option>}
    </select>
  );
}

export function Grid(props: Props) {
  const { sheet, taken } = props;
  const [all, setAll] = useState(false);
  const filled = new Set<number>();
  for (const { cells } of sheet.rows) cells.forEach((cell, column) => cell && filled.add(column));
  const columns = [...filled].sort((a, b) => a - b);
  const lit = new Set<string>();
  for (const each of taken) each.columns.forEach((column) => lit.add(`${each.line} ${column}`));
  const rows = all ? sheet.rows : sheet.rows.slice(0, FIRST_ROWS);
  const headings = sheet.rows.find(({ line }) => line === sheet.header);
  return (
    <div class="list-grid" tabIndex={0} role="region" aria-label={t("Your list")}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                <p>
                  {letterOf(column)} <bdi>{headings?.cells[column]}</bdi>
                </p>
                <UseChoice {...props} column={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, place) => (
            <tr key={place} class={line === sheet.header ? "headings" : ""}>
              <th scope="row">{line}</th>
              {columns.map((column) => (
                <td key={column} dir="auto">
                  {cells[column] && lit.has(`${line} ${column}`) ? <mark>{cells[column]}</mark> : cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < sheet.rows.length && (
        <button class="quiet" onClick={() => setAll(true)}>
          {t(plural("Show {count} more row", "Show {count} more rows"), { count: sheet.rows.length - rows.length })}
        </button>
      )}
    </div>
  );
}
