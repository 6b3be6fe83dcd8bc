import type { Interaction, MessageJson } from "../../server/protocol.ts";
import { byId, element } from "../shared/dom.ts";
import { ask, questionsOf } from "./dialog.ts";
import { drawMessage } from "./message.ts";
import type { Session } from "./session.ts";

const mostMessages = 100;

/** The log of messages. A private one shows only while its player is the one playing. */
export class Chat {
  readonly #session: Session;
  readonly #onPlayerGone: () => Promise<void>;
  readonly #log = byId("log");

  constructor(session: Session, onPlayerGone: () => Promise<void>) {
    this.#session = session;
    this.#onPlayerGone = onPlayerGone;
  }

  /** `pressed` is the message whose control was used, and `caption` says what the player did. */
  async send(request: Interaction["request"], caption: string, pressed?: HTMLElement): Promise<void> {
    const { player, setup } = this.#session;
    try {
      const response = await this.#session.interact(
        request,
        pressed && (pressed.dataset.owner ? "private" : "public"),
      );
      if (response.kind === "modal") {
        const { title, custom_id: customId } = response.modal;
        const values = await ask(title, questionsOf(response.modal), setup.words);
        if (values) await this.send({ kind: "press", customId, values }, caption, pressed);
      }
      if (response.kind === "update" && response.isPlayerGone) {
        // Any message may hold the name that was deleted.
        this.#log.replaceChildren();
        await this.#onPlayerGone();
        return this.#post(response.body, caption);
      }
      if (response.kind === "update" && pressed) this.#fill(pressed, response.body);
      if (response.kind === "message") {
        // The marks keep a right-to-left name from reordering the caption.
        this.#post(
          response.body,
          `\u2068${player.name}\u2069 · ${caption}`,
          response.private ? player.id : undefined,
        );
      }
      if ("followUp" in response && response.followUp) this.#post(response.followUp, player.name);
    } catch (error) {
      this.warn((error as Error).message);
    }
  }

  warn(problem: string): void {
    const { player } = this.#session;
    this.#post({ content: `⚠️ ${problem}` }, player.name, player.id);
  }

  showOnlyOwn(): void {
    for (const message of this.#log.querySelectorAll<HTMLElement>("[data-owner]")) {
      message.hidden = message.dataset.owner !== this.#session.player.id;
    }
  }

  #post(body: MessageJson, caption: string, owner?: string): void {
    const heading = owner ? `${caption} · 🔒 ${this.#session.word("page-private")}` : caption;
    const message = element("article", {}, element("p", { className: "caption" }, heading), element("div"));
    if (owner) message.dataset.owner = owner;
    this.#log.append(message);
    if (this.#log.childElementCount > mostMessages) this.#log.firstElementChild?.remove();
    this.#fill(message, body);
    this.showOnlyOwn();
  }

  #fill(message: HTMLElement, body: MessageJson): void {
    const focused = message.contains(document.activeElement)
      ? document.activeElement?.getAttribute("name")
      : null;
    message.lastElementChild?.replaceChildren(
      ...drawMessage(body, (customId, label, choice) => {
        const values = choice === undefined ? undefined : { choice };
        void this.send({ kind: "press", customId, values }, label, message);
      }),
    );
    if (focused) {
      const controls = [...message.querySelectorAll<HTMLButtonElement>("button:enabled, select")];
      const same = controls.find(({ name }) => name === focused);
      (same ?? controls.find(({ className }) => className === "style-1") ?? controls[0])?.focus();
    }
    const reveal = (): void => message.scrollIntoView({ block: "end" });
    for (const picture of message.querySelectorAll("img")) picture.onload = reveal;
    reveal();
  }
}
