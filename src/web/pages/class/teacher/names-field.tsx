import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api.ts";
import { useWords } from "../words.tsx";

const pauseInTypingMs = 250;

/** Shows the names as the server reads them, since a pasted list can be read in more than one way. */
export function NamesField({ value, onInput }: { value: string; onInput(value: string): void }): VNode {
  const { word } = useWords();
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      const found = await call<string[]>("/teacher/api/names", { names: value }).catch(() => []);
      if (isWanted) setNames(found);
    }
    const timer = setTimeout(() => void read(), pauseInTypingMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [value]);
  return (
    <div class="names-field">
      <label>
        {word("class-names")}
        <small>{word("class-names-hint")}</small>
        <textarea
          rows={6}
          required
          spellcheck={false}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <ol class="chips">
        {names.map((name, index) => (
          <li key={index}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
