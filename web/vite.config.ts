import { defineConfig, type Plugin } from "vite";
import browsers from "./browsers.json" with { type: "json" };
import { catalogueChunks } from "./scripts/catalogue-chunks.js";
import english from "./src/text/en/site.json" with { type: "json" };

/** Vite bundles only modules, which run after the first paint, and the page's policy forbids inline scripts. */
function blockingScript(path: string): Plugin {
  const name = "early.js";
  return {
    name: "blocking-script",
    async buildStart() {
      this.emitFile({ type: "asset", name, source: await this.fs.readFile(path) });
    },
    transformIndexHtml(_, { bundle = {} }) {
      const script = Object.values(bundle).find((file) => file.type === "asset" && file.names.includes(name));
      return [{ tag: "script", attrs: { src: `/${script?.fileName}` }, injectTo: "head" }];
    },
  };
}

/** Fills in the few words that index.html shows before any script runs. */
const pageText: Plugin = {
  name: "page-text",
  transformIndexHtml: (html) =>
    html.replace(/%(\w+\.[\w.]+)%/g, (_, key: keyof typeof english) => english[key]),
};

export default defineConfig({
  plugins: [blockingScript("src/ui/theme-at-load.js"), pageText, catalogueChunks("src")],
  build: {
    target: Object.entries(browsers.oldest).map(([browser, version]) => `${browser}${version}`),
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
