import numbers from "#data/coffee.json" with { type: "json" };
import type { Shop } from "../../../games/coffee/state.ts";
import { byId, element } from "../shared/dom.ts";
import { figure, richLines, say, signed } from "./words.ts";

export function paragraphs(...message: Parameters<typeof richLines>): HTMLElement[] {
  return richLines(...message).map((line) => element("p", {}, ...line));
}

function tallyOf({ today, weekday, sales }: Shop): HTMLElement {
  const rows = Object.entries({
    served: say("arcade-served-of", { served: today.served, orders: weekday }),
    tips: figure(today.tips),
    wrong: figure(today.wrong),
    takings: signed(sales - today.openingSales),
  });
  return element(
    "dl",
    {},
    ...rows.map(([name, value]) =>
      element("div", {}, element("dt", {}, say(`arcade-${name}`)), element("dd", {}, value)),
    ),
  );
}

function bodyOf(shop: Shop): HTMLElement[] {
  const { phase, weekday, sales, peak } = shop;
  if (phase === "ready") {
    return ["ready", `how-${document.body.dataset.input}`, "how-patience"].flatMap((name) =>
      paragraphs(`arcade-${name}`),
    );
  }
  if (phase === "paused") return paragraphs("arcade-paused");
  if (phase === "closed") return paragraphs(sales < 0 ? "coffee-bust" : "coffee-stopped", { peak });
  return [
    tallyOf(shop),
    ...paragraphs(weekday === 7 ? "coffee-new-week" : "coffee-tomorrow", { orders: weekday + 1 }),
  ];
}

export function showCard(shop: Shop): void {
  const card = byId("card");
  card.replaceChildren();
  if (shop.phase === "running") return;
  const heading = say(`arcade-heading-${shop.phase}`, { day: say(`weekday-${shop.weekday}`) });
  card.append(element("h2", {}, heading), ...bodyOf(shop));
}

export function showInstructions(): void {
  const dialog = byId<HTMLDialogElement>("help");
  dialog.replaceChildren(
    element(
      "form",
      { method: "dialog" },
      element("h2", { id: "help-title" }, say("coffee-help-title")),
      ...["keys", "touch", "patience", "shortcuts"].flatMap((name) => paragraphs(`arcade-how-${name}`)),
      element("hr"),
      ...paragraphs("coffee-help", {
        sales: numbers.startingSales,
        price: numbers.drinkPrice,
        tip: numbers.bestTip,
        wrong: numbers.wrongIngredientCost,
        expired: numbers.expiredOrderCost,
      }),
      element("button", { className: "likeliest" }, say("arcade-close")),
    ),
  );
  dialog.showModal();
  // Focusing the button has scrolled a short screen to the end.
  dialog.scrollTop = 0;
}
