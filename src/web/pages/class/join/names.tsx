import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RollJson } from "../../../class/protocol.ts";
import { call } from "../api.ts";
import { Dialog } from "../dialog.tsx";
import { useLive } from "../use-live.ts";
import { Trouble, useWords } from "../words.tsx";

export function Names({ classId, onBack }: { classId: string; onBack(): void }): VNode {
  const { word } = useWords();
  const path = `/join/classes/${encodeURIComponent(classId)}`;
  const { data: roll, error } = useLive<RollJson>(path);
  const [tappedId, setTappedId] = useState<string>();
  const tapped = roll?.pupils.find(({ id }) => id === tappedId);

  async function join(): Promise<void> {
    await call(path, { pupil: tappedId });
    location.assign("/game/");
  }
  return (
    <section class="roll">
      {roll && (
        <p class="class-name">
          <bdi>{roll.name}</bdi>
        </p>
      )}
      <h1>{word("class-tap-name")}</h1>
      <Trouble error={error} />
      <ul class="names">
        {roll?.pupils.map(({ id, name, isTaken }) => (
          <li key={id}>
            <button type="button" class={isTaken ? "taken" : ""} onClick={() => setTappedId(id)}>
              <bdi>{name}</bdi>
              {isTaken && <small>✓ {word("class-has-joined")}</small>}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" onClick={onBack}>
        {word("class-other-code")}
      </button>
      {tapped && (
        <Dialog
          title={word("class-is-this-you")}
          action={word("class-thats-me")}
          cancel={word("class-not-me")}
          onSubmit={join}
          onClose={() => setTappedId(undefined)}
        >
          <p class="own-name">
            <bdi>{tapped.name}</bdi>
          </p>
        </Dialog>
      )}
    </section>
  );
}
