import type { Recap } from "../../../../core/game.ts";
import type { Card, View } from "../../../../core/view.ts";
import { t } from "../../../../core/words/text.ts";
import type { Stand } from "../../state.ts";
import { resultCard } from "../../views/result.ts";
import { withResult } from "../../views/view.ts";
import { type Market, type Seat, seatOf, withSeat } from "./seats.ts";

export function closedDayCards(stand: Stand): Card[] {
  if (!stand.sale) return [];
  const card = resultCard(stand, stand.sale);
  return [{ ...card, lines: [t("market-day-over", { day: String(stand.sale.day) }), ...card.lines] }];
}

/** A result stays up until the next move. Its first showing is left to the recap. */
export function withSeenResult({ stand, resultUnseen }: Seat, view: View): View {
  return resultUnseen ? view : withResult(stand, view);
}

/** A result tells of its stand's plan, so it waits for a private screen. */
export function recapDay<State extends Market>(
  state: State,
  view: View,
  id: string,
): Recap<State> | undefined {
  const seat = seatOf(state.seats, id);
  if (!seat?.resultUnseen || view.audience !== "player") return undefined;
  return {
    state: withSeat(state, { ...seat, resultUnseen: false }),
    view: { ...view, cards: [...closedDayCards(seat.stand), ...view.cards] },
  };
}
