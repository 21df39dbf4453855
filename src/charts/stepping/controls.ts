// A stepper's controls in a notebook: the slider, play and pause, and the jumps. All of them set the
// one parameter `step`. A page has controls of its own, and reads only the jumps from here.

/** By the name of an event, such as "prune": a digit for each step, which is 1 where it happens. */
export type Jumps = Record<string, string>;

/** How long a stepper that is playing shows each step. */
export const PLAY_MILLISECONDS = 600;

/** `events` lists what happens at each step. A name that never happens gets no jump. */
export function jumpsTo(names: readonly string[], events: readonly (readonly unknown[])[]): Jumps {
  const digits = (name: string): string => events.map((here) => +here.includes(name)).join("");
  const all = names.map((name) => [name, digits(name)]);
  return Object.fromEntries(all.filter(([, steps]) => steps.includes("1")));
}

/** After the last such step comes the first again. */
export function nextStep(digits: string, step: number): number {
  const next = digits.indexOf("1", step + 1);
  return next < 0 ? digits.indexOf("1") : next;
}

/** `nextStep`, in vega's language. */
function nextStepExpression(name: string): string {
  const ahead = `indexof(slice(jumps.${name}, step + 1), '1')`;
  return `${ahead} < 0 ? indexof(jumps.${name}, '1') : step + 1 + ${ahead}`;
}

export function sliderParams(last: number, jumps: Jumps): object[] {
  const bind = { input: "range", min: 0, max: last, step: 1, name: "Step " };
  return [
    { name: "step", value: 0, bind },
    { name: "jumps", value: jumps },
  ];
}

/**
 * vega-lite has no timers and no buttons, so a notebook's viewer adds them to the compiled chart,
 * by vega-embed's option `patch`. In the chart itself, a timer would keep Node from ending.
 * A checkbox is the only thing to press that vega offers and the keyboard can reach.
 */
export function buttonsPatch(last: number, jumps: Jumps): object[] {
  const button = (name: string, label: string): object => ({
    name,
    value: false,
    bind: { input: "checkbox", name: label },
  });
  // Without `force`, vega drops a value that is the same as this handler's last one.
  const onChange = (signal: string, update: string): object => ({
    events: { signal },
    update,
    force: true,
  });
  const names = Object.keys(jumps);
  const tick = { type: "timer", throttle: PLAY_MILLISECONDS };
  const pauses = [
    { events: tick, update: `playing && step < ${last}` },
    ...names.map((name) => onChange(`next_${name}`, "false")),
  ];
  const moves = [
    { events: tick, update: `playing ? min(step + 1, ${last}) : step` },
    {
      events: "symbol:click, rect:click, text:click",
      update: "isValid(datum.born) ? datum.born : step",
    },
    onChange("playing", `playing && step == ${last} ? 0 : step`),
    ...names.map((name) => onChange(`next_${name}`, nextStepExpression(name))),
  ];
  return [
    { ...button("playing", "Play / pause"), on: pauses },
    ...names.map((name) => button(`next_${name}`, `Next ${name}`)),
    { name: "step", push: "outer", on: moves },
  ].map((value) => ({ op: "add", path: "/signals/-", value }));
}
