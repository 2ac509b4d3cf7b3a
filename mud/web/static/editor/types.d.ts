// What the editor's calls carry. mud/server/editor_calls.py is the other side.

export type Path = Array<string | number>;
export type Edit = [how: "set" | "remove" | "move" | "rename", path: Path, value: any];

export interface Shape {
  kind: "entry" | "list" | "map" | "text" | "choice" | "number" | "switch";
  entry?: string;
  of?: Shape;
  key?: Shape;
  role?: string;
  varied?: boolean;
  options?: string[];
  least?: number;
  most?: number;
}

export interface Field {
  shape: Shape;
  about?: string;
  required?: boolean;
  default?: unknown;
}

export interface Form {
  about?: string;
  shorthand?: string;
  fields: Record<string, Field>;
}

export interface Schema {
  root: Shape;
  forms: Record<string, Form>;
  world: Record<string, Record<string, string>>;
  /** By game. */
  traits: Record<string, string[]>;
}

export interface Remark {
  level: "problem" | "warning";
  line: number;
  path: Path;
  what: string;
  suggestion: string;
  in_forms: string;
}

export interface Draft {
  id: string;
  key: string;
  name: string;
  revision: number;
  edited_by: string;
  edited_by_you: boolean;
  undo: string;
  source: string;
  outline: any;
  start: string;
  remarks: Remark[];
  ways: Array<{ scene: string; to: string; label: string }>;
}

/** Not saved yet. It has edits, or else a whole new source. */
export interface Change {
  label: string;
  edits: Edit[];
  source?: string;
  /** So the server may have it, even though no answer came. */
  sent?: boolean;
}

export interface Title {
  id: string;
  name: string;
  owner: boolean;
  edited: number;
  edited_by: string;
  listed: number | null;
  waiting: number | null;
  taken_down: boolean;
}

export interface Checked {
  revision: number;
  remarks: Remark[];
  endings: Record<string, string[]>;
  states: number;
  clean: boolean;
}

export interface Playtested {
  runs: number;
  finished: number;
  minutes: number;
  scenes: Array<{ id: string; name: string; reached: number; fell: number; stalled: number }>;
  endings: Array<{ text: string; runs: number }>;
  options: Array<{ text: string; runs: number }>;
  failures: string[];
}

export type Choices = Array<[value: string, label: string]>;
export type Typed = { currentTarget: HTMLInputElement };
