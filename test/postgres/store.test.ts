import { ownPostgres } from "../support/postgres.ts";
import { storeContract } from "../support/store-contract.ts";
import { twoProcessesContract } from "../support/two-processes.ts";

const { emptyStore } = ownPostgres();

storeContract(emptyStore);
twoProcessesContract(emptyStore);
