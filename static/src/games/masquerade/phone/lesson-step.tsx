import { useEffect } from "preact/hooks";
import { t, tx } from "../../../shared/i18n";
import { LESSON, stepAt } from "../lesson";
import { SlidePanels } from "../pictures/slides";

export function LessonStep({ step }: { step: number }) {
  const { id, title, say, place } = stepAt(step);
  // The last step may have been read to its end.
  useEffect(() => void scrollTo(0, 0), [id]);
  return (
    <div key={id} class="phone-lesson stack">
      <header class="centred">
        <p class="small muted">{t("Step {step} of {steps}", { step: place + 1, steps: LESSON.length })}</p>
        <h2>{title}</h2>
      </header>
      <SlidePanels id={id} />
      <p class="muted">{tx("<strong>The host says:</strong> {lines}", { lines: say })}</p>
    </div>
  );
}
