import { expect, test } from "vitest";
import { languages } from "../src/core/words/say.ts";
import { regions } from "../src/games/town/content.ts";
import { useExternalApps } from "./support/discord.ts";
import { messageFaults } from "./support/limits.ts";
import { mockedBot } from "./support/mocked.ts";
import { withoutPictures } from "./support/pictures.ts";

withoutPictures();

const fieldsOf = (form) => form.data.components.map(({ component }) => component.value);

function given(player, name, values, focused = undefined) {
  const options = Object.entries(values).map(([option, value]) => ({
    ...{ name: option, type: 3, value },
    ...(option === focused && { focused: true }),
  }));
  return player.send(player.interaction(focused ? 4 : 2, { id: "1", name, type: 1, options }));
}

const typings = [
  ...["lemons", "sugar", "cups", "ice", "strawberries"].map((field) => ["buy", field, ["12", "1200"]]),
  ...["lemons", "sugar", "water", "ice", "strawberries", "name"].map((field) => [
    "recipe",
    field,
    ["3", "900"],
  ]),
  ["price", "amount", ["2", "1234"]],
  ["make", "pitchers", ["2", "900"]],
];
const stands = [
  "game:classic",
  ...Object.keys(regions).map(
    (region, index) => `region:${region} difficulty:${["impossible", "normal"][index % 2]}`,
  ),
  "difficulty:easy",
];

test.each(languages)("in %s, every label that autocomplete offers stands for its value", async (locale) => {
  const { discord } = await mockedBot();
  for (const stand of stands) {
    const player = discord.player("Ada", { locale });
    await player.typeAll(`/play ${stand}`, "/buy lemons:12 sugar:8");
    const offered = async (name, field, typed) =>
      (await given(player, name, { [field]: typed }, field)).data.choices;
    for (const [name, field, typed] of typings) {
      const lists = await Promise.all(["", ...typed].map((text) => offered(name, field, text)));
      for (const choice of lists.flat()) {
        const again = await offered(name, field, choice.name);
        expect(
          again.map(({ name: label }) => label),
          `${stand} /${name} ${field}`,
        ).toContain(choice.name);
      }
    }
  }
});

test("a label that is sent is played as its value, even after the price on it has changed", async () => {
  const { ada } = await mockedBot();
  const [{ name: most }] = await ada.suggestions("/make pitchers:900");
  const bought = await given(ada, "buy", {
    lemons: "12 lemons · $9.00",
    sugar: "half: 5 cups of sugar · $1.00",
  });
  expect([bought.field("Lemons"), bought.refusal]).toEqual(["12", undefined]);
  expect((await given(ada, "price", { amount: "$2.25 a cup · $18.00 a pitcher" })).field("Price")).toContain(
    "$2.25",
  );
  expect((await given(ada, "make", { pitchers: most })).refusal).toBe(
    (await ada.type("/make pitchers:900")).refusal,
  );
  expect((await given(ada, "buy", { lemons: "5: 3" })).refusal).toContain("not a number");
});

test("a form has a new id whenever its contents differ, and one from an earlier release still works", async () => {
  const { ada } = await mockedBot();
  const open = () => ada.type("/price");
  const [first, same] = [await open(), await open()];
  await ada.submit(first, { amount: "2.25" });
  const changed = await open();
  expect([same, changed].map(({ data }) => data.custom_id === first.data.custom_id)).toEqual([true, false]);
  changed.data.custom_id = changed.data.custom_id.split("#")[0];
  expect((await ada.submit(changed, { amount: "3" })).field("Price")).toContain("$3.00");
});

test("a form with one bad field names it, and opens again with all that was typed", async () => {
  const { ada } = await mockedBot();
  const stand = await ada.type("/stand");
  const refused = await ada.fill("Buy", { lemons: "40", sugar: "lots" });
  expect(refused.refusal).toContain("**Sugar**");
  const forms = [
    await ada.press("Buy", stand),
    await ada.type("/buy"),
    await ada.press("Edit and try again", refused),
  ];
  expect(forms.map(fieldsOf)).toEqual(Array(3).fill(["40", "lots"]));
  expect(fieldsOf(await ada.press("Recipe", stand))).not.toContain("40");
  const bought = await ada.submit(forms[2], { sugar: "4" });
  expect([bought.field("Lemons"), bought.data.content]).toEqual(["40", ""]);
  expect(fieldsOf(await ada.press("Buy", stand))).not.toContain("40");
});

test("a stand's name that is too long is kept for mending", async () => {
  const { ada } = await mockedBot();
  await ada.type("/settings");
  await ada.fill("Name my stand", { name: "a".repeat(40) });
  expect(fieldsOf(await ada.press("Name my stand"))).toEqual(["a".repeat(40)]);
});

test("by user install, what others could not see is refused, with the way to add the bot", async () => {
  const { discord, saves } = await mockedBot();
  const guest = discord.player("Ada", { ownInstall: { permissions: 0n } });
  for (const reply of [await guest.type("/duel"), await guest.invite(discord.player("Bo"))]) {
    expect(reply.refusal).toContain("Use External Apps");
    expect(reply.button(/Add the bot/).url).toContain("oauth2/authorize");
  }
  expect(await saves.query("SELECT key FROM keyv")).toEqual([]);
  const street = await guest.type("/street");
  expect([street.private, (await guest.press("Post here", street)).refusal]).toEqual([
    true,
    expect.stringContaining("add the bot"),
  ]);
  const allowed = discord.player("Cy", { ownInstall: { permissions: useExternalApps } });
  expect(await allowed.type("/duel")).toMatchObject({ private: false, refusal: undefined });
});

test("with private replies on, a button on an older public screen answers in private", async () => {
  const { ada } = await mockedBot();
  const [stand, board] = [
    await ada.typeAll("/buy lemons:5 sugar:2", "/make pitchers:1"),
    await ada.type("/top"),
  ];
  await ada.press("Reply privately", await ada.type("/settings"));
  for (const reply of [await ada.press("Global", board), await ada.press("Sell", stand)])
    expect(reply).toMatchObject({ private: true, updated: false });
  expect(await ada.fill("Price", { amount: "2" })).toMatchObject({ private: true, updated: true });
});

test("a command with no subcommand, or an unknown one, is refused", async () => {
  const { ada } = await mockedBot();
  for (const line of ["/data", "/data remove"])
    expect((await ada.type(line)).refusal).toContain("export and delete");
});

test("the loopback Discord refuses an emoji that is not one", () => {
  const withEmoji = (name) => ({
    content: "a",
    components: [{ components: [{ type: 2, label: "a", custom_id: "a", emoji: { name } }] }],
  });
  expect(["☀️", "sun"].map((name) => messageFaults(withEmoji(name)))).toEqual([[], ["sun is not an emoji"]]);
});
