/** How a puzzle of some homework stands, at a glance. */

import type { Standing } from "./api";

export const SIGNS: Record<Standing, string> = { solved: "★", corrected: "✓", trying: "…", shown: "✗" };
