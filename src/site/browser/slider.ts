// A stepper's slider, buttons and caption, as parts of the page.

interface Slider {
  /** Brings the chart and the caption to the slider's step. */
  show(): unknown;
  /** Makes the caption as tall as its longest text needs, so that the page below stays still. */
  reserveRoom(): void;
}

/** Only this many of the longest captions are measured: each costs a layout of the page. */
const CAPTIONS_MEASURED = 8;

export function connectSlider(
  captions: string[],
  controls: HTMLElement,
  caption: HTMLElement,
  moveChart: (step: number) => unknown,
): Slider {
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
  const longest = captions.toSorted((a, b) => b.length - a.length).slice(0, CAPTIONS_MEASURED);
  function reserveRoom(): void {
    // A copy is measured, as a screen reader would read out each text put in the caption itself.
    const copy = Object.assign(document.createElement("p"), { className: caption.className });
    caption.before(copy);
    const heights = longest.map((text) => Object.assign(copy, { textContent: text }).offsetHeight);
    copy.remove();
    caption.style.minHeight = `${Math.max(...heights) + 1}px`;
  }
  return { show, reserveRoom };
}
