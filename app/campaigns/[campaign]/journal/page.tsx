import type { ReactNode } from "react";
import { JournalScreen } from "@/components/journal/journal-screen";

export const metadata = { title: "Journal" };

export default function Page(): ReactNode {
  return <JournalScreen />;
}
