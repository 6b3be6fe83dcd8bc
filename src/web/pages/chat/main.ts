import { applyWords, byId, element } from "../shared/dom.ts";
import { startCountdowns } from "../shared/markdown.ts";
import { Chat } from "./chat.ts";
import { Composer } from "./composer.ts";
import { ask } from "./dialog.ts";
import { Session } from "./session.ts";

const session = new Session();
const chat = new Chat(session, () => {
  greeted.clear();
  return refresh();
});
const playerMenu = byId<HTMLSelectElement>("player");
const languageMenu = byId<HTMLSelectElement>("language");
const greeted = new Set<string>();

async function refresh(): Promise<void> {
  await session.load();
  const { locale, languages, players, words } = session.setup;
  document.documentElement.lang = locale;
  applyWords(words);
  byId<HTMLAnchorElement>("teacher").search = `locale=${locale}`;
  byId<HTMLInputElement>("line").placeholder = session.word("page-placeholder");
  playerMenu.replaceChildren(
    ...players.map(({ id, name }) =>
      element("option", { value: id, selected: id === session.player.id }, name),
    ),
  );
  languageMenu.replaceChildren(
    ...languages.map(({ locale: value, name }) =>
      element("option", { value, selected: value.split("-")[0] === locale.split("-")[0] }, name),
    ),
  );
  chat.showOnlyOwn();
  // Someone new to the screen, or to its language, should not face an empty log.
  const reader = `${session.player.id} ${locale}`;
  if (greeted.has(reader)) return;
  greeted.add(reader);
  await chat.send({ kind: "command", name: "stand", values: {} }, "/stand");
}

async function addPlayer(): Promise<void> {
  const question = {
    name: "name",
    label: session.word("page-player-name"),
    input: { required: true, maxLength: 32 },
  };
  const typed = await ask(session.word("page-add-player"), [question], session.setup.words);
  if (!typed) return;
  session.choosePlayer((await session.addPlayer(typed.name ?? "")).id);
  await refresh();
}

const report = (error: Error): void => chat.warn(error.message);

playerMenu.onchange = (): void => {
  session.choosePlayer(playerMenu.value);
  refresh().catch(report);
};
languageMenu.onchange = (): void => {
  session.chooseLocale(languageMenu.value);
  refresh().catch(report);
};
byId("add-player").onclick = (): void => void addPlayer().catch(report);

new Composer(session, chat);
startCountdowns();
byId("line").focus();
refresh().catch((error: Error) => byId("log").append(error.message));
