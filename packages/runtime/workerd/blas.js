import "../browser/workerd.js";

export * from "../browser/blas.js";
