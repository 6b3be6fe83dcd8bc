// Loaded before a bot, which then prints what it has used whenever it is signalled.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delays = monitorEventLoopDelay({ resolution: 2 });
let readings = 0;

process.on("SIGUSR2", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const reading = {
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
    peakMegabytes: maxRSS / 2 ** 10,
    longestStallMs: delays.max / 1e6,
  };
  delays.reset();
  if (process.env.WATCH_STALLS) delays.enable();
  console.log(`Reading ${++readings}: ${JSON.stringify(reading)}`);
});
