import type { Origin, Press } from "../../app/action.ts";
import type { Reply, Screen } from "../../app/reply.ts";
import { look } from "../../core/game.ts";
import { formatMoney } from "../../core/money.ts";
import type { Picture } from "../../core/picture.ts";
import {
  type Button,
  type Card,
  type FormField,
  linesWithoutPicture,
  type Row,
  type Target,
} from "../../core/view.ts";
import { say } from "../../core/words/say.ts";
import type { Text } from "../../core/words/text.ts";
import { fromCustomId, toCustomId } from "../../discord/custom-id.ts";
import { markdown } from "../../discord/markdown.ts";
import { draw } from "../../pictures/studio.ts";
import type {
  ButtonJson,
  CardJson,
  FieldJson,
  MenuJson,
  PictureJson,
  ReplyJson,
  ScreenJson,
} from "./protocol.ts";
import type { Seat } from "./seat.ts";

const pictureWaitMs = 5000;

/** Who is looking, and at which run. */
export interface Viewer {
  seat: Seat;
  locale: string;
  origin?: Origin | undefined;
}

/** A seed would tell the page the days to come. */
function withoutSeed(target: Target): Target {
  if (!("command" in target)) return target;
  const { seed: _name, town: _digest, ...options } = target.options ?? {};
  return { ...target, options };
}

/** Nothing, for a press that this player may not make. */
export function idOf({ seat, origin }: Viewer, target: Target): string | undefined {
  const id = toCustomId(withoutSeed(target), origin);
  return seat.vet(fromCustomId(id) as Press) && id;
}

function buttonsOf(viewer: Viewer, buttons: Button[]): ButtonJson[] {
  return buttons.flatMap(({ target, label, isForOthers, ...looks }) => {
    const id = "url" in target || isForOthers ? undefined : idOf(viewer, target);
    return id ? [{ ...looks, kind: "button" as const, id, label: say(viewer.locale, label) }] : [];
  });
}

function controlsOf(viewer: Viewer, row: Row): (ButtonJson | MenuJson)[] {
  if (Array.isArray(row)) return buttonsOf(viewer, row);
  const id = idOf(viewer, row.target);
  if (!id || !("choices" in row)) return [];
  const { locale } = viewer;
  const choices = row.choices.map(({ label, detail, ...choice }) => ({
    ...choice,
    label: say(locale, label),
    detail: detail && say(locale, detail),
  }));
  return [{ kind: "menu", id, label: say(locale, row.placeholder), choices }];
}

async function pictureOf(locale: string, { drawing, alt: words }: Picture): Promise<PictureJson | undefined> {
  const alt = say(locale, words);
  if (drawing.kind === "scene")
    return { kind: "scene", alt, scene: drawing.scene, price: formatMoney(locale, drawing.price) };
  const painting = await draw(locale, drawing, Date.now() + pictureWaitMs);
  const source = painting && `data:image/${painting.format};base64,${painting.data.toString("base64")}`;
  return source ? { kind: "image", alt, source } : undefined;
}

async function cardOf(locale: string, card: Card): Promise<CardJson> {
  const { tone, title, fields = [], table, footer } = card;
  const rich = (text: Text): string => say(locale, text, markdown);
  const picture = card.picture && (await pictureOf(locale, card.picture));
  return {
    tone,
    title: say(locale, title),
    lines: (picture ? card.lines : linesWithoutPicture(card)).map(rich),
    fields: fields.map(({ name, value, ...field }) => ({
      ...field,
      name: say(locale, name),
      value: [value].flat().map(rich).join("\n"),
    })),
    table: table?.map((row) => row.map((cell) => say(locale, cell))),
    picture,
    footer: footer && say(locale, footer),
  };
}

async function screenOf(viewer: Viewer, { view }: Screen): Promise<ScreenJson> {
  return {
    kind: "screen",
    cards: await Promise.all(view.cards.map((card) => cardOf(viewer.locale, card))),
    controls: view.rows.flatMap((row) => controlsOf(viewer, row)),
    resume: viewer.origin && idOf(viewer, { verb: look }),
  };
}

function fieldOf(locale: string, { label, hint, example, prefill, draft, ...field }: FormField): FieldJson {
  const said = (text?: Text): string | undefined => text && say(locale, text);
  return {
    ...field,
    label: say(locale, label),
    hint: said(hint),
    example: said(example),
    value: draft ?? said(prefill) ?? "",
  };
}

export async function drawReply(
  seat: Seat,
  reply: Exclude<Reply, { kind: "suggestions" }>,
): Promise<ReplyJson> {
  const { locale } = reply;
  if (reply.kind === "form") {
    const { form, press } = reply;
    const id = toCustomId(press, "origin" in press ? press.origin : undefined);
    return {
      kind: "form",
      id,
      title: say(locale, form.title),
      fields: form.fields.map((field) => fieldOf(locale, field)),
    };
  }
  const viewer = { seat, locale, origin: reply.origin };
  if (reply.kind === "screen") return screenOf(viewer, reply);
  return {
    kind: "refusal",
    reason: say(locale, reply.reason, markdown),
    buttons: buttonsOf(viewer, reply.buttons ?? []),
  };
}
