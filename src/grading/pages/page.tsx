import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";

const STYLE = `
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1000px; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; }
th, td { padding: 4px 16px 4px 0; border-bottom: 1px solid #8884; text-align: left; }
svg { max-width: 100%; height: auto; display: block; margin: 1em 0; }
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
