declare module "node-api-headers" {
  const headers: {
    include_dir: string;
    symbols: Record<string, { js_native_api_symbols: string[]; node_api_symbols: string[] }>;
  };
  export default headers;
}
