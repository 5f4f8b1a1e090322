import type { ReactNode } from "react";

/** Together these come with Safari 16.4, Chrome 111 and Firefox 128, which Next.js and Tailwind need. */
const NEW_ENOUGH =
  "(color: color-mix(in oklab, red, red)) and (height: 1lh) and ((not (-moz-orient: inline)) or (color: rgb(from red r g b)))";

/** Plain HTML, since an older browser may run neither the scripts nor the style sheet. A new enough one hides it. */
export function OldBrowserNotice(): ReactNode {
  return (
    <>
      <style>{`@supports ${NEW_ENOUGH} { #old-browser { display: none } }`}</style>
      <p id="old-browser" style={{ padding: 16, background: "#fff3cd", color: "#000", fontSize: 18 }}>
        This browser is too old for Tableside, which needs Safari 16.4, Chrome 111 or Firefox 128, or a later one. On an
        iPhone or an iPad, that means iOS 16.4. Update it, or use another device.
      </p>
    </>
  );
}
