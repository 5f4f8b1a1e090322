import { lazy, type ComponentType, type LazyExoticComponent, type ReactNode } from "react";
import { Problem } from "./states";

function NotLoaded(): ReactNode {
  return <Problem error={{ message: "This could not be loaded. Reload once the link is back." }} />;
}

/** A part of a screen that is fetched when it is first drawn. If the link is down then, the rest of the screen stays. */
export function lazyPart<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => load().catch(() => ({ default: NotLoaded })));
}
