/** One step of the lesson, on the TV. */
import { t } from "../../../shared/i18n";
import { Headline } from "../../../shared/tv/headline";
import { useShrunk } from "../../../shared/tv/shrink";
import { LESSON, stepAt } from "../lesson";
import { SlidePanels } from "../pictures/slides";

const MIN_PICTURE_SHARE = 0.5;

/** Whether the words have grown past their panel, or left a picture too little of it. */
function isCramped(slide: HTMLElement): boolean {
  return Array.from(slide.querySelectorAll<HTMLElement>(".plaque")).some(
    (panel) =>
      panel.scrollHeight > panel.clientHeight ||
      panel.scrollWidth > panel.clientWidth ||
      (panel.firstElementChild?.clientHeight ?? 0) < panel.clientHeight * MIN_PICTURE_SHARE,
  );
}

export function Lesson({ step }: { step: number }) {
  const { id, place } = stepAt(step);
  const slide = useShrunk<HTMLDivElement>(isCramped);
  return (
    <div key={id} class={`scene lesson step-${id}`}>
      <Headline words={() => stepAt(step).title} />
      <div class="slide" ref={slide}>
        <SlidePanels id={id} />
      </div>
      <p class="steps" role="img" aria-label={t("Step {step} of {steps}", { step: place + 1, steps: LESSON.length })}>
        {LESSON.map((each, at) => (
          <i key={each.id} class={at <= place ? "reached" : ""} />
        ))}
      </p>
    </div>
  );
}
