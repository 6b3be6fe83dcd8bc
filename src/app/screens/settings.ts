import { Refusal } from "../../core/refusal.ts";
import type { Button, Values, View } from "../../core/view.ts";
import type { PlainKey } from "../../core/words/messages.ts";
import { languageName, languages } from "../../core/words/say.ts";
import { type Text, t, verbatim } from "../../core/words/text.ts";
import type { Reply } from "../action.ts";
import { enter, isGlobal, withdraw } from "../records/boards.ts";
import type { Settings } from "../records/profile.ts";
import type { Visit } from "../turn.ts";

const longestName = 32;
const automatic = "auto";

function settingsView({ language, standName, privateReplies, offGlobalBoards }: Settings): View {
  const state = (isOn: boolean | undefined): Text => t(isOn ? "setting-on" : "setting-off");
  const button = (label: PlainKey, options: Values): Button => ({
    label: t(label),
    target: { command: "settings", options },
  });
  const choices = [automatic, ...languages].map((value) => ({
    value,
    label: value === automatic ? t("settings-language-automatic") : verbatim(languageName(value)),
    chosen: value === (language ?? automatic),
  }));
  const fields = [
    { emoji: "🪧", name: t("settings-name"), value: standName ? verbatim(standName) : t("settings-no-name") },
    { emoji: "🔒", name: t("settings-private"), value: state(privateReplies) },
    { emoji: "🌍", name: t("settings-global"), value: state(!offGlobalBoards) },
  ];
  return {
    cards: [{ tone: "info", title: t("settings-title"), lines: [t("settings-intro")], fields }],
    rows: [
      [
        button("button-name-stand", { ask: "name" }),
        button(privateReplies ? "button-public-replies" : "button-private-replies", {
          private: privateReplies ? "no" : "yes",
        }),
        button(offGlobalBoards ? "button-show-globally" : "button-hide-globally", {
          hidden: offGlobalBoards ? "no" : "yes",
        }),
      ],
      { placeholder: t("page-language"), target: { command: "settings" }, choices },
    ],
  };
}

function nameForm({ standName }: Settings): Reply {
  const field = {
    name: "name",
    label: t("settings-name"),
    holds: "text" as const,
    hint: t("settings-name-hint", { limit: longestName }),
    prefill: standName ? verbatim(standName) : undefined,
  };
  return {
    kind: "form",
    form: { title: t("button-name-stand"), fields: [field] },
    target: { command: "settings" },
  };
}

function readName(typed: string): string | undefined {
  // Marks that turn the direction of writing would spill into the rest of a line.
  const name = typed.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  if ([...name].length > longestName) throw new Refusal("settings-name-too-long", { limit: longestName });
  return /[^\p{Cf} ]/u.test(name) ? name : undefined;
}

function changesIn({ name, choice, private: isPrivate, hidden }: Values): Settings {
  return {
    ...(name !== undefined && { standName: readName(name) }),
    ...(choice !== undefined && { language: languages.find((language) => language === choice) }),
    ...(isPrivate !== undefined && { privateReplies: isPrivate === "yes" }),
    ...(hidden !== undefined && { offGlobalBoards: hidden === "yes" }),
  };
}

async function updateGlobalBoards(visit: Visit, isOff: boolean): Promise<void> {
  const { id, name } = visit.input.person;
  const bests = Object.entries(visit.player.bests).filter(([key]) => isGlobal(key));
  await Promise.all(
    bests.map(([key, score]) => (isOff ? withdraw(visit, key) : enter(visit, key, [{ id, name, score }]))),
  );
}

export async function settingsScreen(visit: Visit, values: Values): Promise<Reply> {
  if (values.ask) return nameForm(visit.player.settings);
  const { id } = visit.input;
  const changes = changesIn(values);
  if (Object.keys(changes).length > 0 && BigInt(id) > BigInt(visit.player.settingsSince)) {
    // The boards go first, so that the screen never says "off" while a name is still on one.
    if (changes.offGlobalBoards !== undefined) await updateGlobalBoards(visit, changes.offGlobalBoards);
    await visit.changePlayer((player) => ({
      ...player,
      settings: { ...player.settings, ...changes },
      settingsSince: id,
    }));
  }
  return visit.privately(settingsView(visit.player.settings));
}
