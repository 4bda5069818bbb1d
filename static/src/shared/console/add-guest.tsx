import { useState } from "preact/hooks";
import { postOnce } from "../api";
import { Problem } from "../controls";
import { useDraft } from "../draft";
import { useAttempt, useHandler } from "../hooks";
import { t } from "../i18n";
import { toast } from "../toast";
import type { Named } from "../wire";
import { isolated } from "../words";
import { Form, TextField } from "./parts";

export function AddGuest() {
  const [name, setName] = useDraft("new-guest", "");
  const [sent, setSent] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  // A quick typist may be into the next name already.
  const clear = useHandler((added: string) => name.startsWith(added) && setName(name.slice(added.length)));
  const add = (chosen: string) =>
    run(async () => {
      setSent(name);
      const guest = await postOnce<Named>("guests", { name: chosen });
      clear(name);
      toast(t("{name} is on the list.", { name: isolated(guest.name) }));
    });
  const suggestion = problem?.details.suggestion as string | undefined;
  return (
    <>
      <Form class="row ends" onSubmit={() => add(name)}>
        <TextField label={t("Guest's name")} value={name} onChange={setName} />
        <button aria-disabled={busy}>{t("Add")}</button>
      </Form>
      <Problem error={problem} />
      {suggestion && sent === name && (
        <button onClick={() => add(suggestion)}>{t("Add as {name}", { name: suggestion })}</button>
      )}
    </>
  );
}
