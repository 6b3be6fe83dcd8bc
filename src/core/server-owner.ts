// A server's first run of a game is owned by the server's id, and its further ones by "<id>_2" and so on.

export function ownerIn(server: string, number: number): string {
  return number === 1 ? server : `${server}_${number}`;
}

export function partsOf(owner: string): { server: string; number: number } {
  const [, server = owner, number = "1"] = /^(\w+)_(\d+)$/.exec(owner) ?? [];
  return { server, number: Number(number) };
}
