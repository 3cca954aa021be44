import { basename } from "node:path";
import { defineConfig } from "vite";

// The build is committed, so it is readable and its names never change.
export default defineConfig({
  base: "/static/",
  css: {
    modules: {
      // `.seat` in Felt.module.css becomes `.Felt_seat`.
      generateScopedName: (name, file) => `${basename(file).split(".")[0]}_${name}`,
    },
  },
  build: {
    outDir: "../src/dicecup/server/static",
    emptyOutDir: true,
    target: "safari15",
    minify: false,
    modulePreload: false,
    rollupOptions: { output: { entryFileNames: "page.js", assetFileNames: "page[extname]" } },
  },
  json: { namedExports: false, stringify: false },
  test: { css: true },
});
