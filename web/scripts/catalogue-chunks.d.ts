import type { Plugin } from "vite";

export function catalogueChunks(source: string): Plugin;
