/** Brings a player's try at a 7-day event to its last press, on so many cents, and makes that press. */
export async function finishEventOn({ saves }, player, cash) {
  await player.type("/event");
  const key = `discord:run:event:${player.id}`;
  const saved = await saves.keyv.get(key);
  Object.assign(saved.data.state[0].stand, { day: 7, cash, skipsCounting: true, seed: "no-surprise" });
  await saves.keyv.set(key, saved);
  return player.press("Sell anyway", await player.type("/sell"));
}
