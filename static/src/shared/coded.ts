/** Words what the server sends as a code with parameters. A phone has these words only after `withWords`. */
import { word } from "./i18n";
import type { Coded } from "./wire";
import { type ListStyle, listed } from "./words";

type Parameter = string | number | Coded | { list: Parameter[]; style: ListStyle };

function parameter(value: Parameter): string | number {
  if (typeof value !== "object") return value;
  return "list" in value ? listed(value.list.map(parameter).map(String), value.style) : worded(value);
}

export function worded({ reason, params }: Coded): string {
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(params)) values[name] = parameter(value as Parameter);
  return word(reason, values);
}
