import type { ReactNode } from "react";
import { LibraryScreen } from "@/components/library/library-screen";

export const metadata = { title: "Library" };

export default function Page(): ReactNode {
  return <LibraryScreen />;
}
