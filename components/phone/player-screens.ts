"use client";

// A phone goes from the one to the other. With a single entry they share their scripts, which keeps its first load small.
export { JoinScreen } from "../join/join-screen";
export { PhoneScreen } from "./phone-screen";
