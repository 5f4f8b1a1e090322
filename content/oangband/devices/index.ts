import { RODS } from "./rods";
import { STAFFS } from "./staffs";
import { WANDS } from "./wands";

export const DEVICES = { staff: STAFFS, wand: WANDS, rod: RODS };
