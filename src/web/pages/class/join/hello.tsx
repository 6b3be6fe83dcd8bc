import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WelcomeJson } from "../../../class/protocol.ts";
import { call } from "../api.ts";
import { Dialog } from "../dialog.tsx";
import { useWords } from "../words.tsx";

export function Hello({ me, onHandedOn }: { me: NonNullable<WelcomeJson["me"]>; onHandedOn(): void }): VNode {
  const { word } = useWords();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <section class="card step">
      <div class="mascot duck" />
      <p class="class-name">
        <bdi>{me.className}</bdi>
      </p>
      <h1 class="own-name">
        <bdi>{me.name}</bdi>
      </h1>
      <button type="button" class="next big" onClick={() => location.assign("/game/")}>
        {word("class-play")}
      </button>
      <button type="button" onClick={() => setIsAsking(true)}>
        {word("class-hand-on")}
      </button>
      {isAsking && (
        <Dialog
          title={word("class-hand-on")}
          action={word("class-hand-on-yes")}
          onSubmit={() => call("/join/leave", {}).then(onHandedOn)}
          onClose={() => setIsAsking(false)}
        >
          <p>{word("class-hand-on-about")}</p>
        </Dialog>
      )}
    </section>
  );
}
