import "../browser/workerd.js";

export * from "../browser/linalg.js";
