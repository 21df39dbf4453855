// Replaces a figure's saved image with the live chart.
import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type TopLevelSpec } from "vega-lite";
import { Handler } from "vega-tooltip";
import { layOut, outlineOf, stepOfMark, type Layout } from "../../charts/on-page.js";
import { offerKeyboardPlay } from "./keyboard-play.js";
import { connectSlider } from "./slider.js";

/** Below this share of its true size, a chart's small print is hard to read. */
const LEGIBLE_SCALE = 0.85;
/** A page may have no width at all, for a moment or in a hidden frame. */
const LEAST_WIDTH = 200;
/** On a screen with less room than this for a chart, scrolling is better than shrinking. */
const LEAST_HEIGHT = 280;

export async function bringToLife(figure: HTMLElement): Promise<void> {
  const part = (selector: string): HTMLElement => figure.querySelector(selector)!;
  const [stage, news, enlarge] = [".stage", ".news", ".enlarge"].map(part);
  const spec: object = JSON.parse(part("script").textContent);
  const { steps, isPlayable } = outlineOf(spec);
  let views: View[] = [];
  const moveTo = (step: number): Promise<unknown> =>
    Promise.all(views.map((view) => view.signal("step", step).runAsync()));
  const slider = steps && connectSlider(steps, part(".controls"), news, moveTo);

  function goToMark(datum: unknown): void {
    const step = stepOfMark(datum);
    if (step !== undefined) slider?.goTo(step);
  }

  async function draw(panels: Layout["panels"]): Promise<void> {
    const canvas = document.createElement("div");
    for (const view of views) view.finalize();
    views = panels.map(({ chart }) =>
      viewOf(chart, canvas.appendChild(document.createElement("div"))),
    );
    for (const view of views) view.addEventListener("click", (_, mark) => goToMark(mark?.datum));
    await Promise.all(views.map((view) => view.runAsync()));
    await slider?.show();
    for (const [i, svg] of canvas.querySelectorAll("svg").entries()) {
      const maxHeight = panels[i]?.maxHeight;
      if (maxHeight) svg.style.maxHeight = `${maxHeight}px`;
    }
    stage.replaceChildren(canvas);
    if (isPlayable) offerKeyboardPlay(views[0], canvas, news);
    canvas.role = isPlayable || canvas.querySelector("input, select") ? "group" : "img";
    canvas.ariaLabel = part(".description").textContent;
    // vega has put the same description on each panel.
    for (const panel of canvas.children)
      panel.role = panel.ariaLabel = panel.ariaRoleDescription = null;
    // The stage has kept the board's place among the stops of Tab.
    if (document.activeElement === stage)
      canvas.querySelector<SVGElement>("[tabindex='0']")?.focus();
    stage.removeAttribute("tabindex");
  }

  let drawn = "";
  async function fit(): Promise<void> {
    // The caption of a live figure takes room, and so must be there to be measured.
    figure.classList.add("fitting");
    slider?.reserveRoom();
    const width = Math.max(stage.clientWidth, LEAST_WIDTH);
    const isEnlarged = enlarge.ariaPressed === "true";
    const height = Math.max(heightFor(stage, figure), LEAST_HEIGHT);
    const { panels, isReduced } = layOut(spec, { width, height, isEnlarged });
    const json = JSON.stringify(panels);
    if (json !== drawn) await draw(panels);
    drawn = json;
    const trueWidth = Math.max(
      ...[...stage.querySelectorAll("svg")].map((svg) => svg.width.baseVal.value),
    );
    enlarge.hidden = width >= LEGIBLE_SCALE * trueWidth && !isReduced && !isEnlarged;
    figure.classList.replace("fitting", "live");
  }

  function complain({ message }: Error): void {
    const textContent = `This chart cannot be drawn: ${message}`;
    stage.replaceChildren(
      Object.assign(document.createElement("p"), { role: "alert", textContent }),
    );
  }

  let drawing = fit().catch(complain);
  const fitAgain = (): void => void (drawing = drawing.then(fit).catch(complain));
  enlarge.addEventListener("click", () => {
    const isEnlarged = stage.classList.toggle("enlarged");
    enlarge.ariaPressed = String(isEnlarged);
    stage.tabIndex = isEnlarged ? 0 : -1;
    fitAgain();
  });
  addEventListener("resize", fitAgain);
  // A cell that runs again removes its figures, which then have no size.
  new ResizeObserver(() => {
    if (figure.isConnected) return;
    removeEventListener("resize", fitAgain);
    for (const view of views) view.finalize();
  }).observe(figure);
  await drawing;
}

/** How tall the stage may be, if its whole figure is to fit on the screen under the bar. */
function heightFor(stage: HTMLElement, figure: HTMLElement): number {
  const bar = document.querySelector<HTMLElement>(".bar")!;
  const description = figure.querySelector<HTMLElement>("details[open] .description");
  const rest = figure.offsetHeight - stage.offsetHeight - (description?.offsetHeight ?? 0);
  return document.documentElement.clientHeight - bar.offsetHeight - rest - 2;
}

/** Expressions are interpreted, since the page's policy lets no text become code. */
function viewOf(spec: object, container: HTMLElement): View {
  const runtime = parse(compile(spec as TopLevelSpec).spec, undefined, { ast: true });
  return new View(runtime, {
    container,
    renderer: "svg",
    hover: true,
    expr: expressionInterpreter,
    tooltip: new Handler({ theme: "site" }).call,
  });
}
