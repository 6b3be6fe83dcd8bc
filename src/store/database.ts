export interface StoredRow {
  key: string;
  value: string | null;
}

/** The statements that Keyv's adapters lack, on the adapter's own table and connection. */
export interface Database {
  read(keys: string[]): Promise<StoredRow[]>;
  /** Writes, durably, each row whose revision follows the stored one. Returns their keys. */
  swap(rows: StoredRow[]): Promise<string[]>;
  remove(key: string): Promise<boolean>;
  /** Whether an error means that nothing happened, and that trying again may work. */
  isBusy(error: unknown): boolean;
  close(): Promise<void>;
}
