import { join } from "node:path";
import { plainKeyv, temporaryFolder } from "./folders.ts";
import { run } from "./wired.ts";

/** The built local game, on a free port. */
export async function localGame(args = ["web"]) {
  const folder = temporaryFolder();
  const program = run(args, folder, { PORT: "0" });
  const [address] = await program.printed(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  return { address, folder, program, saves: plainKeyv(join(folder, "data/stands.sqlite")) };
}
