/** A little over the half second that systems allow between the halves of a double click. */
const DOUBLE_CLICK_MS = 600;
/** How far a pointer drifts between the halves. */
const DRIFT_PX = { mouse: 6, finger: 24 };

const CONTROLS = "button, a, summary, label, [type=checkbox], [role=menuitem], [role=option]";

let first: { at: number; x: number; y: number; control: Element; label: string } | null = null;

/** The words on the button that is being clicked just now, if one is. */
export function pressedLabel(): string | undefined {
  return first && performance.now() - first.at < DOUBLE_CLICK_MS ? first.label : undefined;
}

/**
 * Makes a double click or tap on a control count once. Its second half reaches nothing, whatever is under the pointer
 * by then. Controls inside `data-repeats`, such as a keypad's, store nothing and take every click.
 */
export function ignoreDoubleClicks(): () => void {
  let ignoring = false;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const ignore = (event: Event): void => (event.preventDefault(), event.stopImmediatePropagation());

  const begin = (event: PointerEvent): void => {
    const { timeStamp, clientX, clientY, pointerType, target } = event;
    const drift = pointerType === "mouse" ? DRIFT_PX.mouse : DRIFT_PX.finger;
    ignoring =
      first !== null &&
      timeStamp - first.at < DOUBLE_CLICK_MS &&
      (Math.hypot(clientX - first.x, clientY - first.y) <= drift || first.control.contains(target as Node));
    if (ignoring) event.stopImmediatePropagation();
  };
  const follow = (event: MouseEvent): void => {
    // A click that a key made has no count.
    if (event.type === "click" && event.detail === 0) return;
    if (ignoring) return ignore(event);
    const control = event.type === "click" && event.target instanceof Element && event.target.closest(CONTROLS);
    if (control && !control.closest("[data-repeats]"))
      first = {
        at: event.timeStamp,
        x: event.clientX,
        y: event.clientY,
        control,
        label: control.ariaLabel ?? control.firstChild?.textContent ?? "",
      };
  };

  addEventListener("pointerdown", begin, options);
  for (const type of ["pointerup", "mousedown", "mouseup", "click", "dblclick"] as const)
    addEventListener(type, follow, options);
  // Holding Enter down would press a button, and then whatever took its place.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement) && ignore(event),
    options,
  );
  return () => listening.abort();
}
