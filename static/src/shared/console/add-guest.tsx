import { useState } from "preact/hooks";
import { postOnce } from "../api";
import { Problem } from "../controls";
import { useAttempt } from "../hooks";
import { toast } from "../toast";
import type { Named } from "../wire";
import { isolated } from "../words";
import { Form, TextField } from "./parts";

export function AddGuest() {
  const [name, setName] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  const add = (chosen: string) =>
    run(async () => {
      const guest = await postOnce<Named>("guests", { name: chosen });
      // A quick typist may be into the next name already.
      setName((now) => (now.startsWith(name) ? now.slice(name.length) : now));
      toast(`${isolated(guest.name)} is on the list.`);
    });
  const suggestion = problem?.details.suggestion as string | undefined;
  return (
    <>
      <Form class="row ends" onSubmit={() => add(name)}>
        <TextField label="Guest's name" value={name} onChange={setName} />
        <button aria-disabled={busy}>Add</button>
      </Form>
      <Problem error={problem} />
      {suggestion && <button onClick={() => add(suggestion)}>Add as {suggestion}</button>}
    </>
  );
}
