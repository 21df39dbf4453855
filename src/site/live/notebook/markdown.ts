// A fresh output in Markdown. It is a script of its own, since few cells make one.
import { Prose } from "../../markdown.js";

export function markdownHtml(source: string): string {
  const prose = new Prose({
    link: (target) => (/^(https?:|mailto:|#)/i.test(target) ? target : undefined),
    image: (target) => (target.startsWith("data:image/") ? target : undefined),
  });
  return prose.render({ cell_type: "markdown", id: "", metadata: {}, source });
}
