import type { ReactNode } from "react";
import { StoryScreen } from "@/components/story/story-screen";

export const metadata = { title: "Story" };

export default function Page(): ReactNode {
  return <StoryScreen />;
}
