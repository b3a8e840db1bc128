import "../browser/workerd.js";

export * from "../browser/compile.js";
