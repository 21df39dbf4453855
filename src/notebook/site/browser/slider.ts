// A stepper's slider, buttons and caption, as parts of the page.
import type { Spec } from "./spec.js";

/**
 * Takes the chart's own slider and captions out of `spec`, and gives their work to the page's.
 * Returns a function that brings the chart to the slider's step.
 */
export function connectSlider(
  spec: Spec,
  controls: HTMLElement,
  caption: HTMLElement,
  moveChart: (step: number) => unknown,
): () => unknown {
  delete spec.params![0].bind;
  const captions = spec.vconcat!.pop()!.data!.values!.map((row) => String(row.caption));
  const slider = controls.querySelector("input")!;
  const show = (): unknown => {
    const step = slider.valueAsNumber;
    controls.querySelector(".count")!.textContent = `${step} / ${slider.max}`;
    caption.textContent = captions[step];
    return moveChart(step);
  };
  slider.addEventListener("input", show);
  for (const button of controls.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.value);
      show();
    });
  }
  return show;
}
