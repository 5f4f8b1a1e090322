import type { ReactNode } from "react";
import { BestiaryScreen } from "@/components/bestiary/bestiary-screen";

export const metadata = { title: "Bestiary" };

export default function Page(): ReactNode {
  return <BestiaryScreen />;
}
