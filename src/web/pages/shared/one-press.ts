/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
const settleMs = 400;
/** How far a finger wanders between two taps, in pixels. */
const sameSpot = 30;

const repeatsOn = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("[data-repeats]") : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double tap or a held key one press, so that it cannot reach what the next screen draws in that place.
 * A control marked `data-repeats`, such as a coin, takes every press that was meant for it.
 */
export function allowOnePress(): void {
  let last: { time: number; x: number; y: number; isByKey: boolean; control: Element | null } | undefined;

  function isEcho({ timeStamp, clientX, clientY, target }: MouseEvent, isByKey: boolean): boolean {
    if (!last || timeStamp - last.time >= settleMs || isByKey !== last.isByKey) return false;
    // A label passes its click on to its input.
    if (timeStamp === last.time || (last.control && repeatsOn(target))) return false;
    return isByKey || Math.hypot(clientX - last.x, clientY - last.y) < sameSpot;
  }

  function onClick(event: MouseEvent): void {
    // A click that a script makes, as for a download, is no press.
    if (!event.isTrusted) return;
    const isByKey = event.detail === 0;
    if (isEcho(event, isByKey)) swallow(event);
    else
      last = {
        time: event.timeStamp,
        x: event.clientX,
        y: event.clientY,
        isByKey,
        control: repeatsOn(event.target),
      };
  }

  function onKey(event: KeyboardEvent): void {
    const isPress = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
    if (event.repeat && isPress) swallow(event);
  }

  // The second tap must not move the focus or open a list either.
  addEventListener("mousedown", (event) => isEcho(event, false) && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
