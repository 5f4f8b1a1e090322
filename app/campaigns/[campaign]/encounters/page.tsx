import type { ReactNode } from "react";
import { EncountersScreen } from "@/components/encounters/encounters-screen";

export const metadata = { title: "Encounters" };

export default function Page(): ReactNode {
  return <EncountersScreen />;
}
