import { defineConfig } from "vite";

export default defineConfig({
  // Relative links let the built files be served from any folder.
  base: "./",
  resolve: { alias: { "#templates": `${import.meta.dirname}/src/templates.ts` } },
  // Only the race imports wabt. Finding it then would reload the page.
  optimizeDeps: { entries: ["index.html", "src/race-worker.ts"] },
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 1500 },
});
