import { say } from "../../core/words/say.ts";
import type { Text } from "../../core/words/text.ts";

/** Markup that is safe to send. */
export interface Html {
  markup: string;
}

type Part = string | number | Html | Html[];

function markupOf(part: Part): string {
  if (Array.isArray(part)) return part.map(markupOf).join("");
  if (typeof part === "object") return part.markup;
  return String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Escapes every string put into it. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: strings }, ...parts.map(markupOf)) };
}

export function tableOf([heading = [], ...rows]: string[][]): Html {
  return html`<table>
    <tr>${heading.map((cell) => html`<th>${cell}</th>`)}</tr>
    ${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table>`;
}

export function pageOf(locale: string, title: Text, content: Html): string {
  const { markup } = html`<!doctype html>
    <html lang="${locale}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${say(locale, title)}</title>
        <link rel="icon" href="icon.svg">
        <link rel="stylesheet" href="teacher.css">
      </head>
      <body>${content}</body>
    </html>`;
  return markup;
}
