import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WelcomeJson } from "../../../class/protocol.ts";
import { TopBar } from "../top-bar.tsx";
import { useLoaded } from "../use-live.ts";
import { InLanguage } from "../words.tsx";
import { CodeForm } from "./code-form.tsx";
import { Hello } from "./hello.tsx";
import { Names } from "./names.tsx";

export function JoinPage(): VNode | null {
  const { data: welcome, refresh } = useLoaded<WelcomeJson>("/join/welcome");
  const [classId, setClassId] = useState(new URLSearchParams(location.search).get("class") ?? undefined);
  if (!welcome) return null;
  const { me } = welcome;

  /** The address keeps it, so a reload does not ask for the code again. */
  function goTo(id: string | undefined): void {
    history.replaceState(null, "", id ? `/?${new URLSearchParams({ class: id })}` : "/");
    setClassId(id);
  }
  function handedOn(): void {
    goTo(classId ?? me?.classId);
    refresh();
  }
  return (
    <InLanguage of={welcome}>
      <TopBar onLanguage={refresh} />
      <main class="join">
        {me && <Hello me={me} onHandedOn={handedOn} />}
        {!me && classId && <Names classId={classId} onBack={() => goTo(undefined)} />}
        {!me && !classId && <CodeForm onFound={goTo} />}
      </main>
    </InLanguage>
  );
}
