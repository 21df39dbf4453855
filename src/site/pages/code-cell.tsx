// A code cell as it is before any script runs. live/notebook fills its empty parts.
import type { ComponentChildren, JSX } from "preact";
import { CodeBox } from "./code-box.js";

interface Props {
  id: string;
  label: string;
  source: string;
  /** The saved outputs. */
  outputs?: JSX.Element[];
  needsNode?: boolean;
}

export const SAVED = "Saved result";

export function CodeCell({ id, label, source, outputs = [], needsNode }: Props): JSX.Element {
  return (
    <section class="cell" data-id={id}>
      <CodeBox source={source} label={label} />
      <div class="cell-bar">
        <RunButton action="run">Run</RunButton>
        <span class="state">{needsNode ? NEEDS_NODE : outputs.length > 0 && SAVED}</span>
        <span class="marks" />
        <button type="button" class="quiet" data-action="add-cell">
          Add cell
        </button>
      </div>
      <div class="offers" />
      <div class="outputs">{outputs}</div>
    </section>
  );
}

export const NEEDS_NODE = "This cell needs Node, so it runs only in JupyterLab";

export function RunButton(props: { action: string; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="run" data-action={props.action} data-needs="cell.worker">
      {props.children}
    </button>
  );
}
