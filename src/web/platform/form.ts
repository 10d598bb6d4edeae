import { type ChangeEvent, useState } from 'react';
import type { z } from 'zod';
import { minorOf, toDecimalText, toMajor, toMinor, toPercent, toPpm } from '../../domain/money/codec.ts';
import { ApiError } from './api.ts';

type NamesOf<Values, Type> = { [Name in keyof Values]: Values[Name] extends Type ? Name : never }[keyof Values] &
  string;

interface TextControl {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) => void;
}

interface ToggleControl {
  checked: boolean;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export interface Form<Values> {
  values: Values;
  set(change: Partial<Values>): void;
  /** By the API's path, such as `portions.0.price`. */
  error(path: string): string | undefined;
  /** Props for a text field or select. */
  text(name: NamesOf<Values, string>): TextControl;
  /** Props for a checkbox or switch. */
  toggle(name: NamesOf<Values, boolean>): ToggleControl;
}

/** A draft whose values are named as the API names them, so that each refusal finds its field until that is edited. */
export function useForm<Values extends object>(
  initial: Values | (() => Values),
  failure: ApiError | null,
): Form<Values> {
  const [values, setValues] = useState(initial);
  const [editedAfter, setEditedAfter] = useState<Record<string, ApiError | null>>({});

  function set(change: Partial<Values>): void {
    setValues((before) => ({ ...before, ...change }));
    setEditedAfter((before) => ({
      ...before,
      ...Object.fromEntries(Object.keys(change).map((key) => [key, failure])),
    }));
  }

  function error(path: string): string | undefined {
    const [name = path] = path.split('.');
    return editedAfter[name] === failure ? undefined : failure?.fields[path];
  }

  return {
    values,
    set,
    error,
    text: (name) => ({
      value: values[name] as string,
      error: error(name),
      onChange: ({ target }) => set({ [name]: target.value } as Partial<Values>),
    }),
    toggle: (name) => ({
      checked: values[name] as boolean,
      error: error(name),
      onChange: ({ target }) => set({ [name]: target.checked } as Partial<Values>),
    }),
  };
}

/** An amount from an answer, as someone would type it: "120" or "99.50". */
export function amountText(major: number): string {
  return toDecimalText(minorOf(major)).replace(/\.00$/, '');
}

/** Turns typed text into the API's numbers, noting each field that it cannot read. */
export interface Reader {
  amount(path: string, text: string): number;
  percent(path: string, text: string): number;
  whole(path: string, text: string): number;
  refuse(path: string, message: string): void;
}

/** Builds a request's body and checks it as the server will. Throws every fault at once, as the server would. */
export function readBody<Schema extends z.ZodType>(
  schema: Schema,
  build: (read: Reader) => z.input<Schema>,
): z.input<Schema> {
  const fields: Record<string, string> = {};
  const refuse = (path: string, message: string): void => {
    fields[path] ??= message;
  };
  const number =
    (parse: (text: string) => number | null, toWire: (parsed: number) => number, example: string) =>
    (path: string, text: string): number => {
      const parsed = parse(text);
      if (parsed === null) refuse(path, text.trim() === '' ? 'Required' : `Enter ${example}`);
      return toWire(parsed ?? 0);
    };
  const body = build({
    amount: number(toMinor, toMajor, 'an amount such as 120 or 99.50'),
    percent: number(toPpm, toPercent, 'a rate such as 5 or 8.875'),
    whole: number((text) => (/^\d{1,9}$/.test(text.trim()) ? Number(text) : null), Number, 'a whole number'),
    refuse,
  });
  for (const { path, message } of schema.safeParse(body).error?.issues ?? []) refuse(path.join('.'), message);
  const [message] = Object.values(fields);
  if (message !== undefined) throw new ApiError(400, { error: 'invalid_form', message, fields });
  return body;
}
