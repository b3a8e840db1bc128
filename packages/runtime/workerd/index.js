import "../browser/workerd.js";

export * from "../browser/index.js";
