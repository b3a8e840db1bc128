/** IR functions that receive a record as an object with methods, such as a `MatrixView`. */
import { defineFunction, emitCall } from "../../ir/builder.ts";
import type { Type } from "../../ir/nodes.ts";
import type { Arguments, Signature, WidenPointer } from "../../ir/records.ts";
import { type IntLike, int, type Value } from "../../ir/values.ts";
import { MatrixView } from "../common/matrix-view.ts";

export interface WrappedParameter<V> {
  fields: Type | Signature;
  // biome-ignore lint/suspicious/noExplicitAny: each kind knows the types of its own fields
  wrap(fields: any): V;
}

export type ProcedureSignature = Record<string, Type | WrappedParameter<unknown>>;
export type ProcedureParameters<K extends ProcedureSignature> = {
  [Name in keyof K]: K[Name] extends WrappedParameter<infer V> ? V : Value<WidenPointer<K[Name] & Type>>;
};
export type ProcedureArguments<K extends ProcedureSignature> = {
  [Name in keyof K]: K[Name] extends "int" ? IntLike : ProcedureParameters<K>[Name];
};

const viewFields = { pointer: "ptr", rowStride: "int", columnStride: "int", imagOffset: "int" } as const;

export const viewParameter: WrappedParameter<MatrixView> = {
  fields: viewFields,
  wrap: ({ pointer, rowStride, columnStride, imagOffset }) =>
    new MatrixView(pointer, rowStride, columnStride, imagOffset),
};

/** A view whose column stride is 1. */
export const rowMajorParameter: WrappedParameter<MatrixView> = {
  fields: { pointer: "ptr", rowStride: "int", imagOffset: "int" },
  wrap: ({ pointer, rowStride, imagOffset }) => new MatrixView(pointer, rowStride, 1, imagOffset),
};

const mapValues = <From, To>(record: Record<string, From>, transform: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, transform(value, key)]));

export type Procedure<K extends ProcedureSignature> = (args: ProcedureArguments<K>) => void;

/** Defines an IR function. Returns a function that emits a call to it. */
export function defineProcedure<const K extends ProcedureSignature>(
  name: string,
  summary: string,
  parameterTypes: K,
  body: (args: ProcedureParameters<K>) => void,
): Procedure<K> {
  const signature: Signature = mapValues(parameterTypes, (kind) => (typeof kind === "string" ? kind : kind.fields));
  const built = defineFunction(name, summary, signature, (args) => {
    body(
      mapValues(parameterTypes, (kind, key) =>
        typeof kind === "string" ? args[key] : kind.wrap(args[key]),
      ) as ProcedureParameters<K>,
    );
  });
  return (args) =>
    emitCall(
      built,
      mapValues<unknown, unknown>(args, (value) =>
        typeof value === "number" ? int(value) : value,
      ) as Arguments<Signature>,
    );
}
