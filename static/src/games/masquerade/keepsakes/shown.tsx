/** A picture on the page, while it is drawn and after. */
import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../../shared/api";
import { Problem } from "../../../shared/controls";
import { useHandler } from "../../../shared/hooks";
import { inContext, t } from "../../../shared/i18n";
import { Prompt } from "../../../shared/prompt";
import { saveFile } from "../../../shared/save-file";
import type { Picture } from "./canvas";

interface Made<T> {
  made: T | null;
  problem: ApiError | null;
  retry(): void;
}

/** Runs `make`, and again whenever `version` changes. Keeps the last one meanwhile. */
export function useMade<T>(make: () => Promise<T>, version: unknown): Made<T> {
  const [state, setState] = useState<Omit<Made<T>, "retry">>({ made: null, problem: null });
  const [tries, setTries] = useState(0);
  const start = useHandler(make);
  useEffect(() => {
    let wanted = true;
    start().then(
      (made) => wanted && setState({ made, problem: null }),
      (problem: ApiError) => wanted && setState({ made: null, problem }),
    );
    return () => void (wanted = false);
  }, [start, version, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

export function Making({ problem, retry }: Made<unknown>) {
  return problem ? (
    <>
      <Problem error={problem} />
      <button onClick={retry}>{t("Try again")}</button>
    </>
  ) : (
    <p class="muted centred" role="status">
      {t(inContext("a picture", "Drawing…"))}
    </p>
  );
}

/** An image, and not the canvas, since only an image offers to be saved when it is pressed. */
export function ShownPicture({ picture }: { picture: Picture }) {
  return (
    <>
      <img src={picture.url} alt={picture.text} lang={picture.language} style={{ width: "100%" }} />
      <Prompt label={t("Saving")} class="sheet-foot stack tight">
        <button class="primary" onClick={() => saveFile(picture.file, picture.name)}>
          {t("Save this picture")}
        </button>
        {navigator.maxTouchPoints > 0 && <p class="muted small centred">{t("Or press and hold the picture.")}</p>}
      </Prompt>
    </>
  );
}
