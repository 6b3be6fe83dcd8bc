import type { Logger } from "pino";

/** Docker kills a program 10 s after asking it to stop. */
const longestStopMs = 8000;

/** Resolves on the first signal to stop. A second ends the process at once, which loses nothing that was saved. */
export function stopSignal(log: Logger): Promise<void> {
  const giveUp = (): never => {
    log.warn("Stopped with work still under way");
    log.flush();
    process.exit();
  };
  let isStopping = false;
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => {
        if (isStopping) giveUp();
        isStopping = true;
        setTimeout(giveUp, longestStopMs).unref();
        resolve();
      });
    }
  });
}
