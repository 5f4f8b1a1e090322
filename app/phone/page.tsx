import type { ReactNode } from "react";
import { PhoneScreen } from "@/components/phone/phone-screen";

export const metadata = { title: "Your sheet" };

export default function Page(): ReactNode {
  return <PhoneScreen />;
}
