import type { ComponentChildren, JSX } from "preact";
import { render } from "preact-render-to-string";

const STYLE = `
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1160px; margin: 2em auto; padding: 0 1em; }
h2 { margin-top: 2em; border-bottom: 1px solid #8886; }
section { margin: 1.5em 0; }
nav a { margin-right: 1.2em; white-space: nowrap; }
summary { cursor: pointer; margin: 0.5em 0; }
.table { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: 4px 16px 4px 0; border-bottom: 1px solid #8884; text-align: left; }
td { vertical-align: top; overflow-wrap: break-word; max-width: 40em; }
svg { max-width: 100%; height: auto; }
.quiet { opacity: 0.7; }
.charts { display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: start; margin: 1em 0; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1em; }
.sides > div { min-width: 0; }
pre { font-size: 12px; max-height: 36em; overflow: auto; border: 1px solid #8884; padding: 0.5em; }
mark { background: #e69f0040; color: inherit; }
`;

/** A whole page that needs no network and can run no script. */
export function page(title: string, body: ComponentChildren): string {
  const html = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <h1>{title}</h1>
        {body}
      </body>
    </html>
  );
  return `<!doctype html>\n${render(html)}\n`;
}

interface TableProps {
  headings: string[];
  rows: ComponentChildren[][];
  /** Folds the table under these words and its number of rows. */
  folded?: string;
}

/** Nothing, if there are no rows. */
export function Table({ headings, rows, folded }: TableProps): JSX.Element | null {
  if (rows.length === 0) return null;
  const table = (
    <div class="table">
      <table>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
  if (folded === undefined) return table;
  return (
    <details>
      <summary>{`${folded} (${rows.length.toLocaleString("en")})`}</summary>
      {table}
    </details>
  );
}
