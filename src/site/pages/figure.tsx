// A chart: its saved image at once, and its specification for the browser to bring to life.
import type { JSX } from "preact";
import * as v from "valibot";
import type { MimeBundle } from "../../cells/outputs.js";
import { joined } from "../../course/ipynb.js";
import { VEGA_LITE_MIME } from "../../cells/show.js";
import { imageIn } from "../links.js";

const words = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((lines) => [lines].flat().join(" ")),
);

const chartSchema = v.object({
  title: v.fallback(
    v.union([
      v.pipe(
        words,
        v.transform((text) => ({ text, subtitle: undefined })),
      ),
      v.object({ text: words, subtitle: v.optional(words) }),
    ]),
    { text: "", subtitle: undefined },
  ),
  description: v.fallback(v.string(), ""),
});

const stepperSchema = v.object({
  params: v.strictTuple([
    v.object({ name: v.literal("step"), bind: v.object({ min: v.literal(0), max: v.number() }) }),
  ]),
  vconcat: v.array(v.unknown()),
  usermeta: v.object({ still: v.object({ step: v.number() }) }),
});

export function isStepper(data: MimeBundle): boolean {
  return v.is(stepperSchema, data[VEGA_LITE_MIME]);
}

/** A stepper starts at its root or, if it `opensAtStill`, at the step of its saved image. */
export function Figure({
  data,
  opensAtStill,
}: {
  data: MimeBundle;
  opensAtStill?: boolean;
}): JSX.Element {
  const spec = Object(data[VEGA_LITE_MIME]);
  const { title, description } = v.parse(chartSchema, spec);
  const inWords = description || title.text || "A chart that its author has not described";
  const svg = data["image/svg+xml"];
  const still = imageIn(svg ? { "image/svg+xml": followingTheme(joined(svg)) } : data);
  const json = JSON.stringify(spec).replaceAll("<", "\\u003c");
  // A chart that fetches its data cannot be drawn offline, and stays an image.
  const isLive = !json.includes('"url":');
  const isPlayable = isLive && json.includes('"cursor":');
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title.text}</strong> {title.subtitle && <span>{title.subtitle}</span>}
      </figcaption>
      <div class="stage" tabindex={isPlayable ? 0 : undefined}>
        {still ? (
          <img src={still} alt={inWords} class={svg ? undefined : "on-white"} />
        ) : (
          <p>{inWords}</p>
        )}
      </div>
      {isLive && v.is(stepperSchema, spec) && (
        <Controls
          title={title.text}
          first={opensAtStill ? spec.usermeta.still.step : 0}
          last={spec.params[0].bind.max}
        />
      )}
      <p class="news" aria-live="polite" />
      <footer>
        <details>
          <summary>In words</summary>
          <p class="description">{inWords}</p>
        </details>
        <button type="button" class="enlarge" aria-pressed="false" hidden>
          Enlarge
        </button>
      </footer>
      {isLive && <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />}
    </figure>
  );
}

/** They are in the page from the start, so that Tab finds them before the chart is drawn. */
function Controls({
  title,
  first,
  last,
}: {
  title: string;
  first: number;
  last: number;
}): JSX.Element {
  return (
    <div class="controls">
      <button type="button" value="-1" aria-label="Step back">
        ←
      </button>
      <input
        type="range"
        min={0}
        max={last}
        value={first}
        autocomplete="off"
        aria-label={`Step: ${title}`}
      />
      <button type="button" value="1" aria-label="Step forward">
        →
      </button>
      <span class="count" aria-hidden="true">
        {first} / {last}
      </span>
    </div>
  );
}

/** A still is saved on white, and as an image cannot inherit the page's text colour. */
function followingTheme(svg: string): string {
  return svg.replace(
    /<rect width="[\d.]+" height="[\d.]+" fill="white"\/>/,
    "<style>@media (prefers-color-scheme: dark) { svg { color: #e4e2dd } }</style>",
  );
}
