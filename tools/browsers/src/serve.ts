import { preview } from "vite";

export interface Site {
  /** It ends with a slash. */
  url: string;
  close(): Promise<void>;
}

export const LOOPBACK = { host: "127.0.0.1", port: 0 } as const;

/** Serves a folder's files as they are, and its index.html for any other route. */
export async function serve(directory: string, headers: Record<string, string> = {}): Promise<Site> {
  const server = await preview({
    configFile: false,
    root: directory,
    logLevel: "error",
    build: { outDir: "." },
    preview: { ...LOOPBACK, headers },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** The response headers that make a page cross-origin isolated. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
