import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/kibitz/server/static",
    emptyOutDir: true,
    // <use> cannot refer to a sprite that was inlined as a data: address.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
    rolldownOptions: {
      output: {
        // Browsers show a .txt file, where they would download a .md.
        assetFileNames: ({ names }) =>
          names.includes("NOTICES.md") ? "assets/notices-[hash].txt" : "assets/[name]-[hash][extname]",
      },
    },
  },
});
