import { defineConfig } from "vite";

// The build is committed, so it is readable and its names never change.
export default defineConfig({
  base: "/static/",
  build: {
    outDir: "../src/dicecup/server/static",
    emptyOutDir: true,
    target: "safari15",
    minify: false,
    modulePreload: false,
    rollupOptions: { output: { entryFileNames: "page.js", assetFileNames: "page[extname]" } },
  },
  json: { namedExports: false, stringify: false },
});
