// A flipbook for many thousands of steps. A step lists its scenes, a scene places sprites, and a
// sprite is a few boxes and texts. Each is stored once, and vega looks it up by its number. So a
// move of the slider costs as much as what is on the screen, however many steps there are.
import { POINT, TWO_POINTS, type Layered } from "./flipbook.js";
import { Table } from "./table.js";

/** A look with a font is that of a text. Any other is that of a box. */
export interface Look {
  fill: string;
  opacity?: number;
  stroke?: string;
  radius?: number;
  font?: string;
  size?: number;
  weight?: "bold";
  align?: "center" | "right";
}

/** A box has its top left corner at x and y. A text has the middle of its line at y. */
export interface Piece<LookName> {
  look: LookName;
  x: number;
  y: number;
  width?: number;
  height?: number;
  text?: string;
  /** The step to which a click on it leads. */
  goesTo?: number;
}

export type Placed = [sprite: number, x: number, y: number];

export class Sprites<LookName extends string> {
  private readonly sprites = new Table<string>();
  private readonly layouts = new Table<string>();
  private readonly scenes = new Table<string>();
  private readonly names: string[];

  constructor(private readonly looks: Record<LookName, Look>) {
    this.names = Object.keys(looks);
  }

  sprite(pieces: readonly Piece<LookName>[]): number {
    const lines = pieces.map(({ look, x, y, width, height, goesTo, text = "" }) => {
      const size =
        width === undefined && goesTo === undefined ? "" : `,${width ?? 0},${height ?? 0}`;
      const link = goesTo === undefined ? "" : `,${goesTo}`;
      const numbers = `${this.names.indexOf(look)},${Math.round(x)},${Math.round(y)}${size}${link}`;
      // Tabs and line breaks part the tables, and SVG allows no other control character.
      return `${numbers}|${text.replaceAll(/\p{Cc}/gu, " ")}`;
    });
    return this.sprites.numberOf(lines.join("\t"));
  }

  /** Places at which scenes put their sprites, in order. */
  places(points: readonly (readonly [x: number, y: number])[]): number {
    return this.layouts.numberOf(
      points.map(([x, y]) => `${Math.round(x)},${Math.round(y)}`).join(" "),
    );
  }

  /** There may be fewer sprites than places. */
  sceneAt(places: number, sprites: readonly number[]): number {
    return this.scenes.numberOf([places, ...sprites].join(" "));
  }

  scene(placed: readonly Placed[]): number {
    const places = this.places(placed.map(([, x, y]) => [x, y]));
    return this.sceneAt(
      places,
      placed.map(([sprite]) => sprite),
    );
  }

  /** `steps` has the scenes of each step. The tables are texts, which vega-lite copies quickly. */
  layers(steps: readonly (readonly number[])[]): Omit<Layered, "width" | "height"> {
    const tables = {
      steps: steps.map((scenes) => scenes.join(" ")).join("\n"),
      scenes: this.scenes.items.join("\n"),
      places: this.layouts.items.join("\n"),
      sprites: this.sprites.items.join("\n"),
    };
    const calculate = (fields: Record<string, string>): { calculate: string; as: string }[] =>
      Object.entries(fields).map(([as, expression]) => ({ calculate: expression, as }));
    const spread = (list: string, as: string): NonNullable<Layered["transform"]> => [
      ...calculate({ list }),
      { flatten: ["list"], as: [as] },
      { filter: `datum.${as} != ''` },
    ];
    const look = (property: keyof Look, usual: string | number): { expr: string } => ({
      expr: `isValid(datum.look.${property}) ? datum.look.${property} : ${JSON.stringify(usual)}`,
    });
    const paint = {
      aria: false,
      fill: look("fill", "none"),
      fillOpacity: look("opacity", 1),
      cursor: { expr: "isValid(datum.born) ? 'pointer' : 'default'" },
    };
    return {
      data: { values: [{ ...tables, looks: Object.values(this.looks) }] },
      transform: [
        ...calculate({
          stepTable: "split(datum.steps, '\\n')",
          sceneTable: "split(datum.scenes, '\\n')",
          placeTable: "split(datum.places, '\\n')",
          spriteTable: "split(datum.sprites, '\\n')",
        }),
        ...spread("split(datum.stepTable[step], ' ')", "scene"),
        ...calculate({
          parts: "split(datum.sceneTable[datum.scene], ' ')",
          points: "split(datum.placeTable[datum.parts[0]], ' ')",
        }),
        ...spread("sequence(1, length(datum.parts))", "part"),
        ...calculate({ place: "split(datum.points[datum.part - 1], ',')" }),
        ...spread("split(datum.spriteTable[datum.parts[datum.part]], '\\t')", "piece"),
        ...calculate({
          numbers: "split(split(datum.piece, '|')[0], ',')",
          text: "slice(datum.piece, indexof(datum.piece, '|') + 1)",
          born: "toNumber(datum.numbers[5])",
          look: "datum.looks[datum.numbers[0]]",
          x: "+datum.place[0] + +datum.numbers[1]",
          y: "+datum.place[1] + +datum.numbers[2]",
        }),
      ],
      layer: [
        {
          transform: [
            { filter: "!datum.look.font" },
            ...calculate({
              x2: "datum.x + +datum.numbers[3]",
              y2: "datum.y + +datum.numbers[4]",
            }),
          ],
          mark: {
            type: "rect",
            ...paint,
            stroke: look("stroke", "transparent"),
            cornerRadius: look("radius", 0),
          },
          encoding: TWO_POINTS,
        },
        {
          transform: [{ filter: "datum.look.font" }],
          mark: {
            type: "text",
            ...paint,
            font: look("font", ""),
            fontSize: look("size", 11),
            fontWeight: look("weight", "normal"),
            align: look("align", "left"),
            baseline: "middle",
          },
          encoding: { ...POINT, text: { field: "text" } },
        },
      ],
    };
  }
}
