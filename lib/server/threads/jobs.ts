export { oddsAsJson } from "@/lib/dice/odds-text";
export { badNight, tryNights } from "@/lib/forecast/bad-night";
export { playDays } from "@/lib/forecast/day";
export { playFights } from "@/lib/forecast/tally";
export { readFiles } from "@/lib/import/read";
export { unpack } from "@/lib/import/unpack";

// Long work, which the app gives to worker threads so that a live fight never waits for it. Only plain data goes in and out.
