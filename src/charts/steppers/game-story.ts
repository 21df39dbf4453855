// Reads a game's trace step by step, and says what the tree and the caption show at each. Nothing
// is told of a node before the search knows it.
import type { GameResult, GameStep, GameTrace } from "../../games/index.js";
import { cutReason, gameCaption, windowText } from "./game-captions.js";
import type { DrawnNode, Label } from "../tree/growing-tree.js";
import { counted, inBrief, numeral } from "../words.js";

interface Frame {
  /** The node that the search stands on, or -1 once it is over. */
  current: number;
  /** The node that the caption is about. */
  subject: number;
  caption: string;
}

/** What the leaves that were read prove of a value. Skipped moves could be worth anything. */
interface Bounds {
  least: number;
  most: number;
}

type Step<Event> = Extract<GameStep, { event: Event }>;

export class GameStory {
  readonly frames: Frame[] = [];
  readonly nodes: DrawnNode[];
  readonly labels: Label[] = [];

  /** By node: of a leaf's value, or of the best of the moves that have been heard. */
  private readonly bounds: Bounds[] = [];
  private readonly latestLabels = new Map<number, Label>();
  private readonly last: number;
  private leaves = 0;
  private hasGuessed = false;

  constructor(
    private readonly trace: GameTrace<unknown, unknown>,
    { value, move }: Pick<GameResult<unknown, unknown>, "value" | "move">,
  ) {
    const isWhole = value !== undefined && !trace.truncated;
    this.last = Math.max(0, trace.steps.length - (isWhole ? 0 : 1));
    const never = this.last + 1;
    this.nodes = trace.nodes.map((node, id) => {
      const about = `${this.nameOf(id)}: its value is not known yet`;
      return {
        id,
        born: node.parent < 0 ? 0 : never,
        last: this.last,
        settled: never,
        fate: "dead",
        about,
      };
    });
    for (const step of trace.steps) this.take(step);
    if (isWhole) this.conclude(value, move);
    else if (this.now === 0)
      this.frames.push({ current: 0, subject: 0, caption: "Start at the root." });
  }

  private get now(): number {
    return this.frames.length;
  }

  private take(step: GameStep): void {
    const { node } = step;
    this.nodes[node].born = Math.min(this.nodes[node].born, this.now);
    let values = { heard: "", best: "" };
    if (step.event === "enter") this.label(node, this.trace.prunes ? windowText(step) : "?", true);
    else if (step.event === "leaf") this.readLeaf(step);
    else if (step.event === "hear") values = this.hear(step);
    else this.cut(step);
    this.frames.push({
      current: node,
      subject: step.event === "hear" ? step.child : node,
      caption: `${gameCaption(this.trace, step, values)}\nSo far: ${counted(this.leaves, "leaf", "leaves")} read.`,
    });
  }

  private readLeaf({ node, value, isGuess }: Step<"leaf">): void {
    this.leaves++;
    this.hasGuessed ||= isGuess;
    this.bounds[node] = { least: value, most: value };
    this.nodes[node].about =
      `${this.nameOf(node)}: ${isGuess ? "guessed to be " : ""}worth ${numeral(value)}`;
    this.label(node, numeral(value));
  }

  private hear(step: Step<"hear">): { heard: string; best: string } {
    const { node, child } = step;
    const heard = this.close(child, step.value);
    this.include(node, this.bounds[child]);
    const best = this.valueText(node, step.best);
    this.label(node, this.trace.prunes ? windowText(step) : `${best} so far`, true);
    return { heard, best };
  }

  private cut(step: Step<"cut">): void {
    this.include(step.node, { least: -Infinity, most: Infinity });
    for (const child of step.skipped) {
      const about = `${this.nameOf(child)}: skipped. ${cutReason(this.trace, step)}`;
      Object.assign(this.nodes[child], {
        born: this.now,
        settled: this.now,
        fate: "pruned",
        about,
      });
    }
  }

  private conclude(value: number, move: unknown): void {
    this.close(0, value);
    const best = this.trace.nodes.findIndex((node) => node.parent === 0 && node.move === move);
    if (best > 0) this.nodes[best].finale = true;
    const game = this.hasGuessed ? "If the guesses are right, the game" : "The game";
    const play = best < 0 ? "" : `, and move ${inBrief(move)} achieves that`;
    const caption = `${game} is worth ${numeral(value)}${play}.`;
    this.frames.push({ current: -1, subject: Math.max(best, 0), caption });
  }

  /** Gives the node its value, and returns that as it is shown. */
  private close(id: number, value: number): string {
    const [node, text] = [this.nodes[id], this.valueText(id, value)];
    node.settled = this.now;
    // A leaf has shown its value since it was read.
    if (this.latestLabels.get(id)!.isPassing) {
      node.aboutSoFar = node.about;
      node.about = `${this.nameOf(id)}: worth ${text}`;
      this.label(id, text);
    }
    return text;
  }

  private include(node: number, move: Bounds): void {
    const better = this.trace.nodes[node].isMax ? Math.max : Math.min;
    const { least, most } = this.bounds[node] ?? move;
    this.bounds[node] = { least: better(least, move.least), most: better(most, move.most) };
  }

  /** Such as "3"; or "≤3" where skipped moves leave the value open below. */
  private valueText(node: number, value: number): string {
    const { least, most } = this.bounds[node];
    return (least < value ? "≤" : most > value ? "≥" : "") + numeral(value);
  }

  private label(node: number, text: string, isPassing?: true): void {
    const previous = this.latestLabels.get(node);
    if (previous?.text === text) return;
    if (previous) previous.to = this.now - 1;
    const label = { node, text, from: this.now, to: this.last, isPassing };
    this.labels.push(label);
    this.latestLabels.set(node, label);
  }

  private nameOf(node: number): string {
    return node === 0 ? "the root" : `move ${inBrief(this.trace.nodes[node].move)}`;
  }
}
