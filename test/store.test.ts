import { emptySqlite } from "./support/folders.ts";
import { storeContract } from "./support/store-contract.ts";
import { twoProcessesContract } from "./support/two-processes.ts";

storeContract(emptySqlite);
twoProcessesContract(emptySqlite);
