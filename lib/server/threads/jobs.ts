export { badNight } from "@/lib/forecast/bad-night";
export { playFights } from "@/lib/forecast/tally";
export { tune } from "@/lib/forecast/tuning";
export { readFiles } from "@/lib/import/read";
export { unpack } from "@/lib/import/unpack";

// Long work, which the app gives to worker threads so that a live fight never waits for it. Only plain data goes in and out.
