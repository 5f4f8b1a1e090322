import type { ReactNode } from "react";
import { BuilderScreen } from "@/components/encounters/builder-screen";

export const metadata = { title: "Encounter" };

export default function Page(): ReactNode {
  return <BuilderScreen />;
}
