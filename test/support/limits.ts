import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";

// Discord's limits that its OpenAPI document leaves out. Each function returns the broken ones.

const outside = (what, text, least, most) =>
  (text?.length ?? 0) < least || (text?.length ?? 0) > most
    ? [`${what} is not ${least} to ${most} long: ${text}`]
    : [];
const repeats = (what, items) => (new Set(items).size < items.length ? [`${what} repeat: ${items}`] : []);

function embedTexts({ title, description, footer, fields = [] }) {
  return [title, description, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])].join("");
}

function embedFaults({ title, description, footer, fields = [] }) {
  return [
    ...outside("title", title, 0, 256),
    ...outside("description", description, 0, 4096),
    ...outside("footer", footer?.text, 0, 2048),
    ...outside("fields", fields, 0, 25),
    ...fields.flatMap(({ name, value }) => [
      ...outside("name", name, 1, 256),
      ...outside("value", value, 1, 1024),
    ]),
  ];
}

const emojiFaults = ({ emoji }) =>
  !emoji || /^\p{RGI_Emoji}$/v.test(emoji.name) ? [] : [`${emoji.name} is not an emoji`];

function controlFaults(control, row) {
  if (control.type === 2) {
    return [
      ...outside("label", control.label, 1, 80),
      ...(control.url ? outside("url", control.url, 1, 512) : outside("id", control.custom_id, 1, 100)),
    ];
  }
  const asAMenu = [
    ...outside("a menu's row", row, 1, 1),
    ...outside("id", control.custom_id, 1, 100),
    ...outside("placeholder", control.placeholder, 0, 150),
  ];
  // Discord fills the other kinds of menu itself.
  if (control.type !== 3) return asAMenu;
  return [
    ...asAMenu,
    ...outside("options", control.options, 1, 25),
    ...repeats(
      "option values",
      control.options.map(({ value }) => value),
    ),
    ...control.options.flatMap(({ label, value, description }) => [
      ...outside("option", label, 1, 100),
      ...outside("option value", value, 1, 100),
      ...outside("option description", description, 0, 100),
    ]),
  ];
}

export function messageFaults({ content = "", embeds = [], components = [] }, fileNames = []) {
  const controls = components.flatMap((row) => row.components);
  const pictures = embeds.flatMap(({ image }) => (image ? [image.url.replace("attachment://", "")] : []));
  return [
    ...(content || embeds.length > 0 ? [] : ["the message is empty"]),
    ...outside("content", content, 0, 2000),
    ...outside("embeds", embeds, 0, 10),
    ...outside("all embeds", embeds.map(embedTexts).join(""), 0, 6000),
    ...embeds.flatMap(embedFaults),
    ...outside("rows", components, 0, 5),
    ...components.flatMap((row) => outside("a row", row.components, 1, 5)),
    ...components.flatMap((row) =>
      row.components.flatMap((control) => controlFaults(control, row.components)),
    ),
    ...controls.flatMap((control) => [control, ...(control.options ?? [])]).flatMap(emojiFaults),
    ...repeats(
      "ids",
      controls.flatMap(({ custom_id }) => custom_id ?? []),
    ),
    ...pictures.filter((name) => !fileNames.includes(name)).map((name) => `${name} is not attached`),
  ];
}

export function modalFaults({ title, custom_id, components }) {
  return [
    ...outside("title", title, 1, 45),
    ...outside("id", custom_id, 1, 100),
    ...outside("inputs", components, 1, 5),
    ...repeats(
      "ids",
      components.map(({ component }) => component?.custom_id),
    ),
    ...components.flatMap(({ type, label, description, component }) => [
      ...(type === 18 ? [] : ["an input is not in a Label"]),
      ...outside("label", label, 1, 45),
      ...outside("description", description, 0, 100),
      ...outside("placeholder", component?.placeholder, 0, 100),
      ...outside("value", component?.value, 0, component?.max_length ?? 4000),
    ]),
  ];
}

export function choiceFaults(choices) {
  return [
    ...outside("choices", choices, 0, 25),
    ...choices.flatMap(({ name, name_localizations, value }) => [
      ...[name, ...Object.values(name_localizations ?? {})].flatMap((text) =>
        outside("choice", text, 1, 100),
      ),
      ...outside("choice value", String(value), 1, 100),
    ]),
  ];
}

export function commandFaults({ name, description, description_localizations, options = [], choices = [] }) {
  const required = options.map((option) => Boolean(option.required));
  return [
    ...(/^[-_a-z0-9]{1,32}$/.test(name) ? [] : [`bad name ${name}`]),
    ...[description, ...Object.values(description_localizations ?? {})].flatMap((text) =>
      outside("description", text, 1, 100),
    ),
    ...outside("options", options, 0, 25),
    ...(required.lastIndexOf(true) >= required.filter(Boolean).length
      ? ["a required option comes late"]
      : []),
    ...choiceFaults(choices),
    ...options.flatMap(commandFaults),
  ];
}

let openApi: Ajv2020 | undefined;

/** Checks a body against Discord's own schema, when DISCORD_OPENAPI names that file. */
export function schemaFaults(method, route, body) {
  if (!process.env.DISCORD_OPENAPI) return [];
  openApi ??= new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } }).addSchema(
    JSON.parse(readFileSync(process.env.DISCORD_OPENAPI, "utf8")),
    "discord",
  );
  const path = encodeURIComponent(route.replaceAll("/", "~1"));
  const validate = openApi.getSchema(
    `discord#/paths/${path}/${method}/requestBody/content/application~1json/schema`,
  );
  if (!validate) throw new Error(`Discord has no ${method} ${route}`);
  // Discord's reference and the builders write this bit set as a string, where the schema has an integer.
  const asInSchema = JSON.parse(JSON.stringify(body), (name, value) =>
    name === "default_member_permissions" && /^\d+$/.test(value) ? Number(value) : value,
  );
  return validate(asInSchema) ? [] : [openApi.errorsText(validate.errors).slice(0, 2000)];
}
